### Model-translated.

compare-name = Comparar
compare-too-large = Este laberinto mide { $size }; las búsquedas se comparan en hasta 2048x2048 casillas.
compare-too-large-for-graph = Solo se muestra como grafo un laberinto de hasta 1000 casillas libres.
compare-tree-too-large = Un árbol muestra como máximo { $marks } marcas.
compare-show-panels = Mostrar los paneles de { $title }
compare-plot-visited = — visitados
compare-plot-frontier = ··· frontera

compare-ring = Capa
compare-step-back = Atrás
compare-step = Paso
compare-to-start = Al principio
compare-to-end = Al final
compare-embed = Copiar para insertar
compare-progress = Paso { $step } de { $last }, a { $speed } por segundo
compare-progress-and-tip = { $progress }. { $tip }
compare-tip-paint = Arrastra para pintar.
compare-tip-graph = Arrastra un nodo. Pulsa una arista, o dos nodos para unirlos.
compare-tip-node = Pulsa otro nodo para unirlos.
compare-tip-edge = Escribe su peso.

compare-start-here = Inicio aquí
compare-goal-here = Meta aquí
compare-no-goal = Sin meta
compare-lighter = Aligerar
compare-heavier = Más peso
compare-cut = Cortar
compare-directed = Dirigido

compare-panel-frontier = Cola o pila
compare-panel-code = Pseudocódigo
compare-panel-sentence = Explicación
compare-panel-counters = Contadores
compare-panel-plot = Gráfica
compare-panel-verdict = Veredicto
compare-panel-tree = Árbol de padres
compare-arrows = Flechas al padre
compare-tint = Color por distancia
compare-as-graph = Ver como grafo
compare-numbers = Números
compare-numbers-choice = { $numbers ->
    [order] Números: orden
    [distance] Números: distancia
    [cost] Números: coste
    [times] Números: tiempos
   *[none] Números: no
}
compare-overlay = Vista del grafo
compare-overlay-choice = { $overlay ->
    [sides] Vista: lados
    [edges] Vista: aristas
    [order] Vista: orden
   *[none] Vista: normal
}

compare-searches = Búsquedas
compare-searches-most = Se comparan hasta { $most } a la vez.
compare-order = Orden
compare-order-arrows = Orden: { $arrows }
compare-order-by-name = Orden: nombre
compare-order-as-listed = Orden: de lista
compare-try-first = { $direction ->
    [right] Probar primero hacia la derecha
    [down] Probar primero hacia abajo
    [left] Probar primero hacia la izquierda
   *[up] Probar primero hacia arriba
}
compare-stop = Cuándo parar
compare-stop-choice = { $stop ->
    [taken] Parar: al sacar
   *[marked] Parar: al marcar
}
compare-estimate-choice = { $estimate ->
    [h] Estim.: h
    [euclidean] Estim.: euclídea
    [none] Estim.: ninguna
   *[manhattan] Estim.: Manhattan
}
compare-estimate-factor = Estimación × { $factor }
