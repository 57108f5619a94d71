### Model-translated.

rules-won = el nivel está ganado
rules-trapped = el rescatador pisó la trampa de { $cell }
rules-caught = el guardia atrapó al jugador en { $cell }
rules-outrun = el rescatador llegó primero al rehén de { $cell }
rules-under-way = el rescatador está a { count-steps } de un rehén
rules-heads-for-trap = { rules-under-way }, y va hacia la trampa de { $cell }
rules-blocked = { $obstacle ->
    [player] el rescatador no tiene ruta: el jugador de { $cell } le corta el paso
    [guard] el rescatador no tiene ruta: el guardia de { $cell } le corta el paso
    [crate] el rescatador no tiene ruta: la caja de { $cell } le corta el paso
    [gate] el rescatador no tiene ruta: la puerta cerrada de { $cell } le corta el paso
   *[wall] el rescatador no tiene ruta: el muro de { $cell } le corta el paso
}
rules-blocked-by-tile = el rescatador no tiene ruta: la pieza «{ $tile }» de { $cell } le corta el paso
rules-cut-off = el rescatador no tiene ruta, y nada de lo que se mueve podría abrirle una

rules-breach-without-move = al último `*` no le sigue ningún movimiento; una brecha se escribe `*R`
rules-not-a-move = el carácter { $position }, `{ $letter }`, no es un movimiento; se esperaba U, D, L, R, W para esperar, o * antes de un movimiento para abrir una brecha
rules-expected-cells = se esperaban casillas como ROW,COL (fila y columna), por ejemplo "2,2 4,1"
rules-not-a-number = `{ $word }` no es un número entero; { rules-expected-cells }
rules-missing-column = a la última fila le falta la columna; { rules-expected-cells }
rules-wall-needs-floor = un muro solo puede ir en suelo libre
rules-no-walls-left = ya están puestos todos los muros
rules-wall-leaves-no-route = un muro ahí no dejaría ninguna ruta

rules-round-title = Ronda { $round }
rules-daily-race-title = Carrera diaria
rules-daily-detour-title = Desvío del { $date }
