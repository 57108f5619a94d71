### Model-translated.

design-count-states = { $states ->
    [one] { $states } estado
   *[other] { $states } estados
}
design-count-walls = { $walls ->
    [one] { $walls } muro
   *[other] { $walls } muros
}
design-unwinnable = sin solución
design-unknown = se desconoce
design-grade = { $grade ->
    [easy] fácil
    [medium] medio
    [hard] difícil
   *[fiendish] diabólico
}

design-without-won = sin { $motifs }: se gana en { count-turns }: { $moves }
design-without-unwinnable = sin { $motifs }: no se puede ganar
design-without-unknown = sin { $motifs }: { design-unknown-after }
design-unwinnable-after = sin solución tras { design-count-states }
design-unknown-after = sin respuesta tras { design-count-states }
design-nearest-miss = intento más cercano: { $moves }
design-no-nearer-move = ningún movimiento se acerca más
design-solution = par { $par }, { count-steps }, { design-count-states }: { $moves }
design-luck = suerte { $luck }%, esperas finales { $waits }
design-difficulty = dificultad: { design-grade }, { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
}: { $choices ->
    [one] { $choices } decisión
   *[other] { $choices } decisiones
}, { $temptations ->
    [one] { $temptations } tentación
   *[other] { $temptations } tentaciones
} y { $surprises ->
    [one] { $surprises } sorpresa
   *[other] { $surprises } sorpresas
}
design-won-by-waiting = se gana esperando
design-spare-cells = sobran: { $cells }
design-nook-cells = rincones: { $cells }
design-motifs = motivos:

design-robot = robot: { $clauses }
design-robot-par = { $waiting ->
    [true] par { $par }, se gana esperando
   *[false] par { $par }
}
design-robot-solution = { $wins ->
    [true] su solución gana con el perro
   *[false] su solución falla con el perro
}
design-dog-solution = { $wins ->
    [true] la del perro gana con el robot
   *[false] la del perro falla con el robot
}

design-detour-unknown = sin muros { $bare }, voraz { $greed }, máximo desconocido
design-detour-best = sin muros { $bare }, voraz { $greed }, máximo { $best } con { $used } de { design-count-walls }: { $cells }

design-column-level = nivel
design-column-par = par
design-column-grade = dificultad
design-column-points = puntos
design-column-luck = suerte
design-column-curve = curva
design-column-spare = sobran
design-sandbox-maze = laberinto de Modo libre
design-no-spare-cells = ninguna
