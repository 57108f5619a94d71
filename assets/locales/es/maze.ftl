### Model-translated.

maze-mode = { $mode ->
    [race] carrera
    [escort] escolta
    [detour] desvío
   *[sandbox] modo libre
}
maze-rescuer = { $who ->
    [dog] perro
   *[robot] robot
}
maze-mover = { $who ->
    [player] jugador
    [rescuer] rescatador
    [guard] guardia
   *[crate] caja
}
maze-direction = { $way ->
    [right] derecha
    [down] abajo
    [left] izquierda
   *[up] arriba
}
maze-generator = { $kind ->
    [backtracker] vuelta atrás
    [prim] Prim
    [kruskal] Kruskal
    [wilson] Wilson
    [braid] trenzado
    [rooms] salas
    [caves] cuevas
   *[scatter] disperso
}

maze-tile-floor = suelo
maze-tile-wall = muro
maze-tile-trap = trampa
maze-tile-crate = caja
maze-tile-plate = placa
maze-tile-gate = puerta
maze-tile-guard = guardia
maze-tile-mud = barro
maze-tile-portal = portal
maze-tile-one-way = sentido único
maze-tile-crumbling-floor = suelo frágil
maze-tile-rising-wall = muro emergente
maze-tile-fence = valla
maze-tile-worn-floor = suelo gastado
maze-tile-marked-floor = suelo marcado
maze-tile-cracked-floor = suelo agrietado
maze-tile-well = pozo
maze-tile-fox-door = puerta del zorro
maze-tile-rescuer-door = puerta de rescate

maze-name-and-rules = { $name }. { $rules }
maze-rule-trap = Tú no puedes entrar y el rescatador no la ve. Una caja la tapa.
maze-rule-crate = Puedes empujarla. A los demás les corta el paso.
maze-rule-plate = Mientras tenga algo encima, las puertas con su signo están abiertas.
maze-rule-gate = Está abierta mientras haya algo en su placa o en la propia puerta.
maze-rule-guard = Da dos pasos hacia ti cada turno, primero en horizontal.
maze-rule-portal = Lleva a su pareja, salvo si hay alguien en uno de los dos extremos.
maze-rule-one-way = Solo se entra en esta dirección: { $ways }.
maze-rule-becomes-wall = Cuando alguien sale de ahí, se convierte en un muro.
maze-rule-becomes-trap = Cuando alguien sale de ahí, se convierte en una trampa.
maze-rule-becomes = Cuando alguien sale de ahí, se convierte en «{ $name }».
maze-rule-blocks = Es un obstáculo para { $blocked }.
maze-rule-blocked = { $who ->
    [player] ti
    [rescuer] el rescatador
    [guard] el guardia
   *[crate] las cajas
}
maze-rule-none = Es suelo normal.
