### Model-translated.

grading-bug-two-way-edges = aristas que también se recorren al revés
grading-fix-two-way-edges = Cada línea de la entrada es una arista de su primer nodo al segundo, y no de vuelta.
grading-bug-route-only = la ruta en lugar de la traza
grading-fix-route-only = { $subject ->
    [maze] Imprime cada casilla cuando la búsqueda la saca, y la ruta en una línea aparte.
   *[graph] Imprime cada nodo cuando la búsqueda lo saca, y la ruta en una línea aparte.
}

grading-bug-queue-for-stack = una cola en lugar de una pila
grading-fix-queue-for-stack = { $subject ->
    [maze] Saca la casilla más reciente, no la más antigua.
   *[graph] Saca el nodo más reciente, no el más antiguo.
}
grading-bug-stack-for-queue = una pila en lugar de una cola
grading-fix-stack-for-queue = { $subject ->
    [maze] Saca la casilla más antigua, no la más reciente.
   *[graph] Saca el nodo más antiguo, no el más reciente.
}
grading-bug-marks-early = vecinos que se marcan al apilarlos
grading-fix-marks-early = { $subject ->
    [maze] DFS solo marca una casilla al entrar en ella.
   *[graph] DFS solo marca un nodo al entrar en él.
}
grading-bug-marks-late = { $subject ->
    [maze] casillas que solo se marcan al sacarlas
   *[graph] nodos que solo se marcan al sacarlos
}
grading-fix-marks-late = Marca cada vecino al apilarlo.
grading-bug-heap-order = { $priority ->
    [cost] un montículo ordenado por coste
    [estimate] un montículo ordenado por estimación
   *[sum] un montículo ordenado por coste + estimación
}
grading-bug-largest-first = una pila, o un montículo que da primero el mayor
grading-bug-queue-for-heap = una cola en lugar de un montículo
grading-fix-heap = { $subject ->
    [maze] { $priority ->
        [cost] Saca la casilla de menor coste.
        [estimate] Saca la casilla de menor estimación.
       *[sum] Saca la casilla de menor coste + estimación.
    }
   *[graph] { $priority ->
        [cost] Saca el nodo de menor coste.
        [estimate] Saca el nodo de menor estimación.
       *[sum] Saca el nodo de menor coste + estimación.
    }
}

grading-bug-no-costs = pasos contados en lugar de costes
grading-fix-no-costs = { $subject ->
    [maze] Saca primero el menor coste. La segunda cuadrícula dice cuánto cuesta entrar en cada casilla.
   *[graph] Saca primero el menor coste. La tercera palabra de la línea de cada arista es su peso.
}
grading-bug-first-cost-stays = un coste que nunca se reduce
grading-fix-first-cost-stays = { $subject ->
    [maze] Cuando aparezca un camino más barato a una casilla en espera, dale ese coste, ese padre y esa prioridad. Por eso, marca cada casilla al sacarla, y no al añadirla.
   *[graph] Cuando aparezca un camino más barato a un nodo en espera, dale ese coste, ese padre y esa prioridad. Por eso, marca cada nodo al sacarlo, y no al añadirlo.
}
grading-bug-pays-to-leave = el coste de la casilla de la que sale el paso
grading-fix-pays-to-leave = Un paso cuesta lo que la segunda cuadrícula indica para la casilla en la que entra.

grading-bug-other-distance = { $distance ->
    [manhattan] la distancia Manhattan como estimación
   *[euclidean] la distancia euclídea como estimación
}
grading-fix-other-distance = El enunciado pide `{ $asked }`. Con --estimate { $distance }, esta es correcta.
grading-bug-estimate-too-high = una estimación multiplicada o elevada al cuadrado
grading-fix-estimate-too-high = Suma la estimación una vez, tal cual. A* puede pasar por alto la ruta más barata si estima de más.

grading-bug-swapped = filas y columnas intercambiadas
grading-fix-swapped = Tanto en la entrada como en la traza, la fila va primero.
grading-bug-from-one = casillas contadas desde 1
grading-fix-from-one = Cuenta las filas y las columnas desde 0.
grading-bug-wraps = pasos que saltan al borde opuesto
grading-fix-wraps = Comprueba que la fila y la columna del vecino estén dentro del laberinto.
grading-bug-goal-is-wall = un rehén que se confunde con un muro
grading-fix-goal-is-wall = Un 2 en la cuadrícula es transitable, igual que un 0.
grading-bug-diagonals = pasos en diagonal
grading-bug-never-steps = { $way ->
    [right] una búsqueda que nunca va hacia la derecha
    [down] una búsqueda que nunca va hacia abajo
    [left] una búsqueda que nunca va hacia la izquierda
   *[up] una búsqueda que nunca va hacia arriba
}
grading-fix-four-ways = Un paso va a uno de los cuatro vecinos: derecha, abajo, izquierda o arriba.
