### Model-translated.

grading-fits-one-mistake = { $traces ->
    [whole] Toda la traza encaja con un error conocido: { $mistake }.
   *[every] Todas las trazas encajan con un error conocido: { $mistake }.
}
grading-fits-several-mistakes = { $traces ->
    [whole] Toda la traza encaja con más de un error: { $mistakes }.
   *[every] Todas las trazas encajan con más de un error: { $mistakes }.
}
grading-either-mistake = { $first }; o bien { $last }
grading-fits-order = { $traces ->
    [whole] Toda la traza encaja con el orden `{ $order }`, pero el enunciado pide `{ $asked }`.
   *[every] Todas las trazas encajan con el orden `{ $order }`, pero el enunciado pide `{ $asked }`.
}
grading-fits-other-order = { $traces ->
    [whole] Toda la traza encaja con algún otro orden, pero el enunciado pide `{ $asked }`.
   *[every] Todas las trazas encajan con algún otro orden, pero el enunciado pide `{ $asked }`.
}

grading-kind-one-too-many = Un paso de más
grading-one-too-many = { $subject ->
    [maze] Cuenta uno de más. Una ruta tiene un paso menos que casillas.
   *[graph] Cuenta uno de más. Una ruta tiene un paso menos que nodos.
}

grading-passes-built-in = { $subject ->
    [maze] Supera todos los laberintos incluidos, pero ninguno nuevo.
   *[graph] Supera todos los grafos incluidos, pero ninguno nuevo.
}
grading-passes-with-route = { $subject ->
    [maze] Supera todos los laberintos que tienen ruta.
   *[graph] Supera todos los grafos que tienen ruta.
}
grading-passes-smaller = { $subject ->
    [maze] Supera todos los laberintos más pequeños.
   *[graph] Supera todos los grafos más pequeños.
}
grading-list-as-set = { $subject ->
    [maze] La causa habitual es usar una lista como conjunto: `in` o `contains` recorre toda la lista por cada casilla. Guarda las marcas en un conjunto o en un arreglo.
   *[graph] La causa habitual es usar una lista como conjunto: `in` o `contains` recorre toda la lista por cada nodo. Guarda las marcas en un conjunto o en un arreglo.
}
grading-size-limits = Comprueba si hay un arreglo de tamaño fijo o un límite de recursión.

grading-go-on = { $subject ->
    [maze] Sigue hasta encontrar al rehén, o hasta que la frontera quede vacía.
   *[graph] Sigue hasta encontrar la meta, o hasta que la frontera quede vacía.
}
grading-start-swapped = Eso es el inicio con la fila y la columna intercambiadas. La fila va primero.
grading-start-first = { $subject ->
    [maze] Imprime primero el inicio, sin ninguna otra casilla antes.
   *[graph] Imprime primero el inicio, sin ningún otro nodo antes.
}
grading-test-inside = Comprueba que el vecino esté dentro del laberinto.
grading-index-wraps = { grading-test-inside } En Python, el índice -1 salta al borde opuesto.
grading-skip-walls = Salta los vecinos que valen 1 en la cuadrícula, y léela como [fila][columna].
grading-add-once = { $subject ->
    [maze] Añade los vecinos de cada casilla una sola vez: márcala, conserva la marca y salta lo que ya esté marcado.
   *[graph] Añade los vecinos de cada nodo una sola vez: márcalo, conserva la marca y salta lo que ya esté marcado.
}
grading-stop-when-taken = { $subject ->
    [maze] Detente al sacar al rehén, y no al verlo por primera vez.
   *[graph] Detente al sacar la meta, y no al verla por primera vez.
}
