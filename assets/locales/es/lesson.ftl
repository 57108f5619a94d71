### Model-translated.

lesson-sentence = { $clause }.

lesson-maze-too-large = { $size } es demasiado grande para un ejercicio, que tiene como máximo { $max } casillas
lesson-graph-too-large = un grafo de { $nodes } nodos es demasiado grande para un ejercicio, que tiene como máximo { $max }
lesson-wrong-kind-of-order = el orden de un ejercicio es `name` en un grafo, y uno como `rdlu` en un laberinto
lesson-unknown-search = { $expected }, o una afirmación como `dfs.visited < bfs.visited`
lesson-unknown-search-in-claim = { $expected } antes del punto
lesson-unknown-statistic = { $expected } después del punto
lesson-unknown-option = se esperaba `hidden`, o un orden como `rdlu` o `name`, después de la búsqueda
lesson-malformed-claim = se esperaba una afirmación como `dfs.visited < bfs.visited` o `bfs.cost >= 2 * dijkstra.cost`
lesson-malformed-homework = se esperaba un orden, una regla de parada y búsquedas, como `rdlu marked bfs dfs`

lesson-claim-stopped = { $subject ->
    [maze] { $search } se detuvo antes de tener una respuesta. Añade algunos muros.
   *[graph] { $search } se detuvo antes de tener una respuesta. Quita algunas aristas.
}
lesson-claim-needs-route = { $subject ->
    [maze] Tiene que haber una ruta hasta el rehén.
   *[graph] Tiene que haber una ruta hasta la meta.
}
lesson-claim-visits = { $subject ->
    [maze] { $search } visita { $nodes ->
        [one] { $nodes } casilla
       *[other] { $nodes } casillas
    }
   *[graph] { $search } visita { $nodes ->
        [one] { $nodes } nodo
       *[other] { $nodes } nodos
    }
}
lesson-claim-expands = { $subject ->
    [maze] { $search } expande { $nodes ->
        [one] { $nodes } casilla
       *[other] { $nodes } casillas
    }
   *[graph] { $search } expande { $nodes ->
        [one] { $nodes } nodo
       *[other] { $nodes } nodos
    }
}
lesson-claim-takes = { $search } da { $steps ->
    [one] { $steps } paso
   *[other] { $steps } pasos
}
lesson-claim-costs = { $search } da una ruta de coste { $cost }
lesson-claim-holds = Hecho: { $ours }, y { $theirs }.
lesson-claim-fails = { $operator ->
    [at-most] { $theirs }, y { $ours }: haz que esto último sea como mucho { $bound }.
    [at-least] { $theirs }, y { $ours }: haz que esto último sea al menos { $bound }.
    [under] { $theirs }, y { $ours }: haz que esto último sea menos de { $bound }.
    [over] { $theirs }, y { $ours }: haz que esto último sea más de { $bound }.
   *[exactly] { $theirs }, y { $ours }: haz que esto último sea exactamente { $bound }.
}
