### Model-translated.

spoken-key-up = Leer arriba
spoken-key-left = Leer a la izquierda
spoken-key-down = Leer abajo
spoken-key-right = Leer a la derecha
spoken-key-board = Describir tablero
spoken-keys = Pulsa { $overview } para oír todo el tablero, y { $look } para leerlo casilla a casilla.

spoken-place = fila { $row }, columna { $column }

spoken-cell = Fila { $row }, columna { $column }: { $things }.
spoken-you = tú
spoken-rescuer = rescatador
spoken-hostage = rehén
spoken-fog = niebla
spoken-placed-wall = tu muro
spoken-plate = placa { $number }
spoken-open-gate = puerta { $number } abierta
spoken-closed-gate = puerta { $number } cerrada
spoken-edge = Es el borde del tablero.
spoken-deadly = El guardia te atrapa si acabas aquí tu turno.
spoken-route-goes = { $way ->
    [right] La ruta sigue a la derecha desde aquí.
    [down] La ruta sigue hacia abajo desde aquí.
    [left] La ruta sigue a la izquierda desde aquí.
   *[up] La ruta sigue hacia arriba desde aquí.
}
spoken-twin-at = Su pareja está en { $place }.

spoken-size = El tablero tiene { $rows ->
    [one] { $rows } fila
   *[other] { $rows } filas
} y { $columns ->
    [one] { $columns } columna
   *[other] { $columns } columnas
}, contadas desde 0.
spoken-you-at = Estás en { $place }.
spoken-rescuer-at = El rescatador está en { $place }.
spoken-guard-at = El guardia está en { $place }.
spoken-hostage-at = Hay un rehén en { $place }.
spoken-wall-at = Tienes un muro en { $place }.
spoken-steps-to-go = El rescatador está a { $steps ->
    [one] { $steps } paso
   *[other] { $steps } pasos
} de la meta.
spoken-trap-ahead = Su ruta cruza la trampa de { $place }.
spoken-no-route = El rescatador no tiene ruta.
spoken-walls-left = Muros restantes: { $walls }.
spoken-breaches-left = Brechas restantes: { $breaches }.
spoken-all-free = Todos están libres.
spoken-won = Ganaste.
spoken-lost = Perdiste.

spoken-moved = { $way ->
    [right] Te moviste a la derecha, a { $place }.
    [down] Te moviste hacia abajo, a { $place }.
    [left] Te moviste a la izquierda, a { $place }.
   *[up] Te moviste hacia arriba, a { $place }.
}
spoken-blocked = { $way ->
    [right] No puedes moverte a la derecha.
    [down] No puedes moverte hacia abajo.
    [left] No puedes moverte a la izquierda.
   *[up] No puedes moverte hacia arriba.
}
spoken-waited = Esperaste.
spoken-breached = Rompiste un muro.
spoken-pushed = Empujaste una caja a { $place }.
spoken-trap-filled = Empujaste una caja a una trampa y la tapaste.
spoken-gate-opened = Se abrió la puerta { $number } en { $place }.
spoken-gate-closed = Se cerró la puerta { $number } en { $place }.
spoken-tile-changed = La pieza de { $place } ahora es: { $tile }.
spoken-rescuer-moved = El rescatador pasó a { $place }.
spoken-guard-moved = El guardia pasó a { $place }.
spoken-guard-fell = El guardia cayó en la trampa de { $place }.
spoken-freed = El rehén de { $place } está libre.
spoken-wall-placed = Muro puesto en { $place }.
spoken-wall-lifted = Muro quitado de { $place }.
spoken-at-start = De vuelta al inicio.
spoken-undone = De vuelta al turno { $turn }.
spoken-redone = Avanzas al turno { $turn }.
spoken-edit-undone = Se deshizo el último cambio.
spoken-edit-redone = Se rehízo el cambio.
