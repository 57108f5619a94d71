### Model-translated.

cli-time-left = quedan { $time }
cli-waiting-for-maze = { $windows ->
    [true] Esperando un laberinto: escríbelo o pégalo, y luego pulsa Ctrl+Z y Enter.
   *[false] Esperando un laberinto: escríbelo o pégalo, y luego pulsa Ctrl+D.
}


cli-check-tally = { $files ->
    [one] { $files } archivo revisado, { $failed } con errores
   *[other] { $files } archivos revisados, { $failed } con errores
}
cli-check-unreadable = { cli-check-tally }; de ellos, ilegibles: { $unreadable }
cli-check-deck = { $scenes ->
    [one] una presentación de { $scenes } escena
   *[other] una presentación de { $scenes } escenas
}
cli-check-graph = un grafo de { $nodes ->
    [one] { $nodes } nodo
   *[other] { $nodes } nodos
} y { $edges ->
    [one] { $edges } arista
   *[other] { $edges } aristas
}
cli-check-winnable = con solución, par { $par }
cli-check-detour = par { $par }, con { design-count-walls }


cli-convert-loss = { $file } no puede guardar: { $loss }
cli-convert-more-losses = { $more ->
    [one] { $file } no puede guardar { $more } cosa más de este tipo
   *[other] { $file } no puede guardar { $more } cosas más de este tipo
}
cli-convert-left-out = se omite por no ser parte del paquete: { $file }
cli-convert-more-left-out = { $more ->
    [one] se omite por no ser parte del paquete: { $more } cosa más
   *[other] se omite por no ser parte del paquete: { $more } cosas más
}
cli-convert-notes-left-out = se omiten las notas y los comentarios de las presentaciones; --notes los conserva


cli-climb-found-none = no se encontró ningún nivel con solución; prueba con más --rounds u otra --seed
cli-climb-found-none-with-motifs = no se encontró ningún nivel con solución que cumpla --want, --need y --avoid; prueba con más --rounds u otra --seed
cli-trim-failed = el nivel no se puede ganar, o verificarlo lleva demasiado tiempo
cli-invent-found-none = no se encontró ningún reto de esa dificultad; prueba con más --tries
cli-scatter-found-none = ningún tablero necesita todos los muros y resiste al método voraz; prueba con más --tries u otro valor de --walls


cli-homework-written = { $subject ->
    [graph] { $folder } tiene grafos de la semilla { $seed }: { $students }. Imprime sheets.html y guarda key.html y key.csv.
   *[maze] { $folder } tiene laberintos de la semilla { $seed }: { $students }. Imprime sheets.html y guarda key.html y key.csv.
}
cli-homework-links = links.csv tiene el enlace de cada estudiante, para hacer la tarea en pantalla y entregar un código.
cli-homework-share-codes = links.csv tiene un código para compartir por estudiante. Para tener enlaces y códigos QR, añade --site.
cli-homework-no-links = Los laberintos de este tamaño son demasiado grandes para hacerlos en pantalla, así que no hay enlaces.


cli-render-cut-short = { $search } solo se dibuja hasta la marca { $marks }
cli-render-too-small = el dibujo es demasiado pequeño para los números; prueba con un --size mayor, o con un laberinto o grafo más pequeño
cli-render-skin-unused = no se usa el aspecto: { $why }
cli-replay-wall-refused = se rechazó el muro { $wall }: { $why }
cli-skin-written = { $files ->
    [one] Se escribió { $files } archivo en { $folder }.
   *[other] Se escribieron { $files } archivos en { $folder }.
}
cli-skin-partly-written = { $files ->
    [one] Se escribió { $files } archivo en { $folder }; se conservan los que ya había ({ $kept }).
   *[other] Se escribieron { $files } archivos en { $folder }; se conservan los que ya había ({ $kept }).
}
