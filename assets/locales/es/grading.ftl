### Model-translated.

grading-cannot-start = No se puede ejecutar { $program }: { $why }
grading-not-copied = No se puede copiar la entrega: { $why }
grading-crashed = El programa falló ({ $status })
grading-timed-out = El programa no terminó en { $seconds ->
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
} y fue detenido
grading-flooded = El programa imprimió más de { $bytes } bytes y fue detenido
grading-not-run = El programa no se ejecutó aquí, porque hubo que detenerlo dos veces seguidas

grading-ignored-input = { $subject ->
    [maze] Nunca leyó su entrada estándar, que contenía el laberinto.
   *[graph] Nunca leyó su entrada estándar, que contenía el grafo.
}
grading-ignored-input-warning = { $subject ->
    [maze] El programa nunca leyó su entrada estándar, que contenía el laberinto.
   *[graph] El programa nunca leyó su entrada estándar, que contenía el grafo.
}
grading-wrong-step = Paso { $step }: { $why }
grading-wrong-step-on-line = Paso { $step }, en la línea { $line }: { $why }
grading-not-a-node = { $subject ->
    [maze] La línea { $line }, { $text }, no se lee como una casilla. La línea de una casilla solo lleva { $form }.
   *[graph] La línea { $line }, { $text }, no se lee como un nodo. La línea de un nodo solo lleva { $form }.
}
grading-no-trace = La salida { $lack }.
grading-had-run-out = { $subject ->
    [maze] Este laberinto no tiene ruta, y la búsqueda se había agotado correctamente. En ese caso, imprime `no route` y termina sin error.
   *[graph] Este grafo no tiene ruta, y la búsqueda se había agotado correctamente. En ese caso, imprime `no route` y termina sin error.
}
grading-had-listed = { $subject ->
    [maze] Para entonces había listado correctamente { $nodes ->
        [one] { $nodes } casilla
       *[other] { $nodes } casillas
    }, hasta { $last }.
   *[graph] Para entonces había listado correctamente { $nodes ->
        [one] { $nodes } nodo
       *[other] { $nodes } nodos
    }, hasta { $last }.
}
grading-had-listed-none = { $subject ->
    [maze] Para entonces no había impreso ninguna casilla.
   *[graph] Para entonces no había impreso ningún nodo.
}

grading-answer-form = Una respuesta es una línea como `steps 4`, `cost 7`, `route` seguido de cada punto de la ruta, o `no route`.
grading-not-an-answer = La línea { $line }, { $text }, no se lee como una respuesta. { grading-answer-form }
grading-lacks-answer = El orden de la búsqueda es correcto, pero no hay respuesta.
grading-wrong-answer = La respuesta de la línea { $line } es incorrecta.

grading-kind-unreadable = Una salida que no se puede leer
grading-kind-cannot-run = Un programa que no se puede ejecutar
grading-kind-not-run = Sin ejecutar
grading-kind-no-answer = Sin respuesta
grading-kind-trouble = { $trouble ->
    [early-error] Un error antes de empezar la búsqueda
    [crash] Un fallo del programa
    [timeout] Tiempo agotado
   *[flood] Una salida sin fin
}
grading-kind-trouble-without-route = { grading-kind-trouble } cuando no hay ruta
grading-kind-trouble-on-large = { $subject ->
    [maze] { grading-kind-trouble } en el laberinto grande
   *[graph] { grading-kind-trouble } en el grafo grande
}
