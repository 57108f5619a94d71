### Model-translated.

search-title-bfs = BFS
search-title-dfs = DFS
search-title-dfs-all = DFS exhaustivo
search-title-astar = A*
search-title-greedy = Voraz
search-title-dijkstra = Dijkstra
search-title-stack = Con pila
search-title-iddfs = IDDFS
search-title-bidirectional = BFS bidireccional

search-subject-dfs-all = DFS exhaustivo
search-subject-greedy = Voraz
search-subject-stack = Búsqueda con pila

search-title-yours = Tu versión: { $title }

search-heading-queue = Cola, desde el frente
search-heading-stack = Pila, desde la cima
search-heading-heap = { $priority ->
    [cost] Montículo, con su coste
    [estimate] Montículo, con su estimación
   *[sum] Montículo, con coste + estimación
}

search-order-by-name = por nombre
search-order-as-listed = según la lista de aristas

search-not-an-order = { $why }; o, en un grafo, `name`
search-not-an-estimate = se esperaba manhattan, euclidean, none o h, quizá por un factor de hasta 1000: 2*manhattan
search-names-in-maze = el orden `name` es para grafos; un laberinto usa un orden como rdlu
search-directions-in-graph = un grafo no tiene direcciones; su orden es el de sus aristas, o `name`
search-euclidean-in-graph = en un grafo, la estimación es la `h` de cada nodo; se esperaba h o none, quizá por un factor

search-table-too-long = esta tabla admite como máximo { $most } pasos, y aquí { $algorithm } necesita más
search-table-step = Paso
search-table-taken = Sale
search-table-added = Entran
search-table-popped = Sale
search-table-pushed = Entra

search-table-how-queue = { $subject ->
    [graph] En cada paso, saca el nodo del frente, y marca y encola sus vecinos sin marcar.
   *[maze] En cada paso, saca la casilla del frente, y marca y encola sus vecinos sin marcar.
}
search-table-how-stack = { $subject ->
    [graph] En cada paso, saca el nodo de la cima, y marca y apila sus vecinos sin marcar.
   *[maze] En cada paso, saca la casilla de la cima, y marca y apila sus vecinos sin marcar.
}
search-table-how-path = { $subject ->
    [graph] En cada paso, marca y apila el primer vecino sin marcar del nodo de la cima o, si no tiene ninguno, desapílalo.
   *[maze] En cada paso, marca y apila el primer vecino sin marcar de la casilla de la cima o, si no tiene ninguno, desapílala.
}
search-table-how-cost = { $subject ->
    [graph] En cada paso, saca el nodo de menor coste, y marca e inserta sus vecinos sin marcar y los que ahora cuesta menos alcanzar.
   *[maze] En cada paso, saca la casilla de menor coste, y marca e inserta sus vecinos sin marcar y los que ahora cuesta menos alcanzar.
}
search-table-how-estimate = { $subject ->
    [graph] En cada paso, saca el nodo de menor estimación, y marca e inserta sus vecinos sin marcar.
   *[maze] En cada paso, saca la casilla de menor estimación, y marca e inserta sus vecinos sin marcar.
}
search-table-how-sum = { $subject ->
    [graph] En cada paso, saca el nodo de menor coste + estimación, y marca e inserta sus vecinos sin marcar y los que ahora cuesta menos alcanzar.
   *[maze] En cada paso, saca la casilla de menor coste + estimación, y marca e inserta sus vecinos sin marcar y los que ahora cuesta menos alcanzar.
}
search-table-estimate = { $subject ->
    [graph] La estimación es la h del nodo, y en caso de empate gana la menor.
   *[maze] La estimación es la distancia Manhattan al rehén, y en caso de empate gana la menor.
}
search-table-equals = A igualdad, sale primero lo que entró primero.
search-table-stop-marked = { $subject ->
    [graph] Detente en cuanto marques la meta.
   *[maze] Detente en cuanto marques al rehén.
}
search-table-stop-taken = { $subject ->
    [graph] Detente en cuanto saques la meta.
   *[maze] Detente en cuanto saques al rehén.
}
