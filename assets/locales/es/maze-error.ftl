### Model-translated.

maze-error-not-a-cell = se esperaba ROW,COL (fila y columna) desde 0, como 3,2
maze-error-not-a-size = se esperaba ROWSxCOLS (filas por columnas), como 21x31
maze-error-side = un laberinto tiene de 1 a 16.384 casillas por lado
maze-error-not-an-order = se esperaban las letras r, d, l y u, una vez cada una, como urdl
maze-error-not-a-mud-cost = se esperaba un número entero de 2 a 99
maze-error-too-small = { $rows }x{ $cols } es demasiado pequeño: el inicio y el rehén necesitan una casilla cada uno
maze-error-too-large = { $rows }x{ $cols } es demasiado grande: un laberinto tiene como máximo 16.384 casillas por lado

maze-error-built-in-symbol = `{ $symbol }` es una pieza del juego; se esperaba otro carácter, como % o @
maze-error-invisible-symbol = una pieza necesita un carácter visible, como % o @
maze-error-unknown-trait = rasgo desconocido { $found }; se esperaba blocks, one-way, becomes, portal o name
maze-error-missing-value = a `{ $keyword }` le falta un valor, como en `blocks crate, one-way left, becomes ^, name Ice`
maze-error-missing-comma = se encontró { $found } tras `portal`; se esperaba una coma entre los rasgos
maze-error-not-a-mover = se encontró { $found }; se esperaba player, rescuer, guard o crate, o una coma antes del siguiente rasgo
maze-error-not-a-direction = se encontró { $found }; se esperaba right, down, left o up, o una coma antes del siguiente rasgo
maze-error-not-a-symbol = se encontró { $found } tras `becomes`; se esperaba un solo carácter, como # . o ^, y una coma antes del siguiente rasgo
maze-error-repeated-trait = `{ $keyword }` aparece dos veces
maze-error-long-name = el nombre de una pieza tiene como máximo { $most } caracteres
maze-error-portal-becomes = un portal no puede convertirse en nada
maze-error-too-many-tiles = un nivel tiene como máximo { $most } piezas propias
maze-error-repeated-tile = `tile { $symbol }` aparece dos veces, con rasgos distintos
maze-error-wrong-mode = las piezas propias solo funcionan con `mode: escort` o `mode: detour`, no con { $mode }
maze-error-becomes-in-detour = `{ $symbol }` tiene `becomes`, que solo funciona con `mode: escort`: en un Desvío no hay turnos
maze-error-unknown-successor = `{ $symbol }` se convierte en `{ $next }`; se esperaba # . ^ u otra pieza propia del nivel
maze-error-becomes-portal = `{ $symbol }` se convierte en `{ $next }`, pero nada puede convertirse en un portal
maze-error-unpaired-portal = el portal `{ $symbol }` { $cells ->
    [0] no tiene ninguna casilla
    [1] tiene una sola casilla
   *[other] tiene más de dos casillas
}; se esperaban exactamente dos
maze-error-misspelt-trait = rasgo desconocido { $found }; ¿querías decir `{ $near }`?
