### Model-translated.

json-too-large = el JSON es demasiado grande; el límite es de 256 MiB
json-invalid = esto no es un JSON válido: { $why }
json-no-grid = este JSON no tiene cuadrícula; se esperaba una lista en `maze`, `grid`, `map`, `layout` o `cells`
json-no-rows = esta lista JSON no tiene filas; se esperaban listas dentro de ella, o un `width`
json-no-sides = se esperaba que esta casilla JSON tuviera `north`, `east`, `south` y `west`, o `top`, `right`, `bottom` y `left`, con true donde hay muro
json-expected-digits = 0, 1 o 2 en esta cuadrícula JSON
json-expected-tiles = piezas en esta cuadrícula JSON
json-end-outside = esto está fuera del laberinto, que tiene { format-rows-and-columns }, contadas desde 0
json-bad-end = se esperaba que el JSON tuviera un par de números enteros, `row` y `col`, o `x` e `y`


json-no-outer-wall = las casillas del JSON no tienen un muro alrededor
json-true-is-open = true es un lado abierto
json-true-is-wall = true es un muro

json-unclear-order = el JSON no dice qué número es la fila
json-row-first = un par es [fila, columna]
json-x-first = un par es [x, y]
