### Model-translated.

trace-file-found = la traza { $lack }
trace-file-empty = no tiene { $subject ->
    [graph] ningún nodo
   *[maze] ninguna casilla
}, ni nada más
trace-file-other-lines = no tiene { $subject ->
    [graph] ningún nodo
   *[maze] ninguna casilla
}, sino líneas como { $line }
trace-file-expected = se esperaba una línea por cada { $subject ->
    [graph] nodo
   *[maze] casilla
} que saca la búsqueda, solo con { $form }
trace-file-name = su nombre: { $example }
trace-file-row-and-column = su fila y su columna: `1 2`, `1,2`, `(1, 2)` o `[1, 2]`
