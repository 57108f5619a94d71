### Model-translated.

play-keys = Niveles
play-wait = Esperar
play-breach = Romper
play-fog = Niebla
play-best-solution = Mejor solución
play-send-a-win = Enviar victoria
play-another-puzzle = Otro reto
play-stop-watching = Dejar de ver
play-try-it = Inténtalo
play-play-out = Terminar

play-turn = turno
play-par = par
play-par-none = no hay
play-to-beat = a batir
play-breaches = brechas
play-steps-to-go = { $steps ->
    [one] paso más
   *[other] pasos más
}
play-no-route = Sin ruta
play-rescued = ¡Rescatado!
play-too-late = Muy tarde
play-caught = Te atraparon
play-trapped = En la trampa

play-waiting-fails = Desde aquí no se gana solo esperando.
play-resumed = Sigues donde lo dejaste. Con { $key } empiezas de nuevo.

play-watching-best = Esta es la mejor solución.
play-watching-miss = Esto es lo más cerca que se llega.
play-watching-friend = Así lo jugó tu amigo.
play-watched-win = Victoria en { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
}. ¿Puedes igualarla?
play-stopped-short = Te detuviste: el siguiente paso te haría perder.
play-lost-race = El rescatador llegó primero.
play-lost-to-guard = El guardia te atrapó.
play-lost-to-trap = Su ruta cruzaba una trampa, y no ve las trampas.

play-unwinnable = Este nivel no se puede ganar.
play-no-win-from-here = Ya no puedes ganar. Deshaz hasta quitar este aviso.
play-breach-armed = Ahora avanza contra un muro.
play-hint-move = { $way ->
    [right] Muévete a la derecha.
    [down] Muévete hacia abajo.
    [left] Muévete a la izquierda.
   *[up] Muévete hacia arriba.
}
play-hint-breach = { $way ->
    [right] Rompe el muro de la derecha.
    [down] Rompe el muro de abajo.
    [left] Rompe el muro de la izquierda.
   *[up] Rompe el muro de arriba.
}
play-hint-wait = Espera un turno.
play-thinking = Pensando…
play-too-large-for-hint = Este nivel es demasiado grande para dar una pista.

play-trail-is-cut = { $by ->
    [player] Cortaste su rastro. Si sigue así, buscará otro.
    [guard] El guardia cortó su rastro. Si sigue así, buscará otro.
    [crate] Una caja cortó su rastro. Si sigue así, buscará otro.
    [gate] Una puerta cerrada cortó su rastro. Si sigue así, buscará otro.
   *[tile] Una pieza que cambió cortó su rastro. Si sigue así, buscará otro.
}
play-trail-was-cut = { $by ->
    [player] Cortaste su rastro, así que buscó otro.
    [guard] El guardia cortó su rastro, así que buscó otro.
    [crate] Una caja cortó su rastro, así que buscó otro.
    [gate] Una puerta cerrada cortó su rastro, así que buscó otro.
   *[tile] Una pieza que cambió cortó su rastro, así que buscó otro.
}

play-be-first = Llega primero. Si empatas, ganas tú.
play-route-is-safe = Esta ruta es segura. Espera y seguirá andando.
play-trap-ahead = ¡Caerá en una trampa en { $steps ->
    [one] { $steps } paso
   *[other] { $steps } pasos
}! Haz que cambie de ruta.
play-rescuer-waits = Espera hasta que se abra un camino.
play-safe-for-now = Esta ruta es segura, por ahora.
play-touch-to-move = Eres el zorro. Desliza o toca una casilla.
play-touch-to-breach = Para abrir un muro, toca Romper y desliza hacia él.
play-tip-move-fox = o { $keys } mueven al zorro
play-tip-move = o { $keys } para moverte
play-tip-wait = para esperar
play-cap-breach = ⇧ + mover
play-tip-breach = rompe un muro

play-about-guard = Da dos pasos hacia ti por turno, primero de lado. En una casilla con aro te atrapa.
play-about-dog = Prueba → ↓ ← ↑ en orden, y sigue su rastro hasta que se corta.
play-tie = La ruta punteada es igual de corta, pero prueba { $taken ->
    [right] derecha
    [down] abajo
    [left] izquierda
   *[up] arriba
} antes que { $passed ->
    [right] derecha
    [down] abajo
    [left] izquierda
   *[up] arriba
}: → ↓ ← ↑
