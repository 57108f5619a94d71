### Model-translated.

referee-allowed = { $subject ->
    [graph] Tu lista de { $count ->
        [one] { $count } nodo
       *[other] { $count } nodos
    } sigue un orden que { $search } permite.
   *[maze] Tu lista de { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    } sigue un orden que { $search } permite.
}
referee-goes-wrong = { $subject ->
    [graph] Tras { $count ->
        [one] { $count } nodo
       *[other] { $count } nodos
    }, tu búsqueda falla.
   *[maze] Tras { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    }, tu búsqueda falla.
}
referee-past-the-goal = { $subject ->
    [graph] La meta se marcó antes que { $name }, así que la búsqueda termina ahí.
   *[maze] El rehén se marcó antes que { $name }, así que la búsqueda termina ahí.
}
referee-fault = { $wrong }. { $next }.


referee-listed-too-often = { $name } aparece { $times } veces, más de lo que necesita una búsqueda correcta
referee-ends-before-goal = { $subject ->
    [graph] Termina antes de sacar la meta
   *[maze] Termina antes de sacar al rehén
}
referee-ends-without-goal = { $subject ->
    [graph] Termina sin meta a la vista y con nodos pendientes
   *[maze] Termina sin rehén a la vista y con casillas pendientes
}
referee-ends-early = { $subject ->
    [graph] Termina con nodos pendientes
   *[maze] Termina con casillas pendientes
}
referee-outside = { $name } está fuera del laberinto, que tiene { $rows ->
    [one] { $rows } fila
   *[other] { $rows } filas
} y { $columns ->
    [one] { $columns } columna
   *[other] { $columns } columnas
}
referee-wall = { $name } es un muro
referee-already-taken = { $name } ya salió en el paso { $step }
referee-not-the-start = { $name } no es el inicio
referee-unreached = { $subject ->
    [graph] Ninguna arista lleva a { $name } desde un nodo ya sacado
   *[maze] { $name } no está junto a ninguna casilla ya sacada
}

referee-tie-estimate = { $name } empata, pero el empate lo gana la menor estimación
referee-tie-entry = { $name } empata, pero el empate lo gana quien entró antes
referee-tie-pushed = Los vecinos se apilan en orden ({ $order }), así que { $name } no está en la cima
referee-tie-tried = Los vecinos se prueban en orden ({ $order }), así que { $name } va después

referee-not-next = Ahora no toca { $name }
referee-joined-later = { $name } está igual de cerca del inicio, pero entró después en la cola
referee-like-stack = { $name } es lo que sacaría una pila
referee-like-queue = { $name } es lo que sacaría una cola
referee-like-dfs = { $name } es lo que tomaría DFS, pero se apiló antes y está más abajo
referee-too-far = { $name } está a { count-steps } del inicio
referee-lower-in-stack = { $name } está más abajo en la pila
referee-must-wait = { $name } debe esperar a que la búsqueda retroceda

referee-has-cost = { $name } tiene coste { $cost }
referee-has-estimate = { $name } tiene estimación { $estimate }
referee-has-sum = { $name } tiene coste { $cost } + estimación { $estimate } = { $sum }
referee-goal-too-soon = { $subject ->
    [graph] { $fact }: aún puede aparecer un camino más barato a la meta
   *[maze] { $fact }: aún puede aparecer un camino más barato al rehén
}
referee-like-dijkstra = { $fact }: es lo que sacaría Dijkstra
referee-like-greedy = { $fact }: es lo que sacaría la búsqueda voraz
referee-like-bfs = { $fact }: es lo que sacaría BFS


referee-or-more = { $first } o { $more } más
referee-none-left = { $subject ->
    [graph] No queda ningún nodo
   *[maze] No queda ninguna casilla
}
referee-next-start = Una búsqueda empieza en el inicio, { $name }
referee-next-nearest = Una cola saca primero lo más cercano, a { count-steps }: { $nodes }
referee-next-oldest = Lo más antiguo de la cola es { $nodes }
referee-next-newest = Lo más reciente de la pila es { $nodes }
referee-next-deeper = DFS sigue desde donde está, { $from }, hacia { $nodes }
referee-next-back = { $subject ->
    [graph] DFS retrocede al último nodo con salida, { $from }, y toma { $nodes }
   *[maze] DFS retrocede a la última casilla con salida, { $from }, y toma { $nodes }
}
referee-next-least = { $priority ->
    [cost] El menor coste del montículo es { $least }, en { $nodes }
    [estimate] La menor estimación del montículo es { $least }, en { $nodes }
   *[sum] El menor coste + estimación del montículo es { $least }, en { $nodes }
}
