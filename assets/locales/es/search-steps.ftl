### Model-translated.

search-step-start-is-wall = El inicio es un muro: no hay ruta
search-step-start-is-goal = { $subject ->
    [graph] La meta está en el inicio
   *[maze] El rehén está en el inicio
}
search-step-no-hostage = No hay rehén desde el que buscar: no hay ruta
search-step-start-deepening = Se apila el inicio, { $start }; se busca hasta la profundidad 1
search-step-start = { $frontier ->
    [stack] El inicio, { $start }, entra en la pila
    [heap] El inicio, { $start }, entra en el montículo
   *[queue] El inicio, { $start }, entra en la cola
}
search-step-start-and-goal = { $subject ->
    [graph] El inicio, { $start }, y la meta, { $goal }, entran en la cola
   *[maze] El inicio, { $start }, y el rehén, { $goal }, entran en la cola
}
search-step-start-and-goals = { $subject ->
    [graph] El inicio, { $start }, y { $goals } metas entran en la cola
   *[maze] El inicio, { $start }, y { $goals } rehenes entran en la cola
}

search-step-stopped = Se detuvo tras { search-marks }, con caminos aún por probar
search-step-deepen = { $subject ->
    [graph] No hay meta a { count-steps } o menos: se empieza de nuevo, hasta la profundidad { $depth }
   *[maze] No hay rehén a { count-steps } o menos: se empieza de nuevo, hasta la profundidad { $depth }
}

search-step-nothing-new = { $subject ->
    [graph] La profundidad { $depth } no dio nodos nuevos: { $outcome }
   *[maze] La profundidad { $depth } no dio casillas nuevas: { $outcome }
}
search-step-side-empty = { $subject ->
    [graph] Sale { $name }, y su lado se queda sin nodos: { $outcome }
   *[maze] Sale { $name }, y su lado se queda sin casillas: { $outcome }
}
search-step-empty = { $frontier ->
    [stack] Sale { $name }, y la pila queda vacía: { $outcome }
    [heap] Sale { $name }, y el montículo queda vacío: { $outcome }
   *[queue] Sale { $name }, y la cola queda vacía: { $outcome }
}
search-step-shortest = el camino más corto tiene { count-steps }
search-step-visited = el recorrido abarcó { search-visited }

search-step-unmarked = Se desmarca { $name }: se retrocede a { $parent }
search-step-too-deep = { $name } está a profundidad { $depth }: se retrocede a { $parent }
search-step-dead-end = { $subject ->
    [graph] { $name } no tiene vecinos nuevos: se retrocede a { $parent }
   *[maze] { $name } es un callejón sin salida: se retrocede a { $parent }
}
search-step-go = { $direction ->
    [right] Desde { $from }, hacia la derecha: se apila { $name }
    [down] Desde { $from }, hacia abajo: se apila { $name }
    [left] Desde { $from }, hacia la izquierda: se apila { $name }
   *[up] Desde { $from }, hacia arriba: se apila { $name }
}
search-step-leads = { $from } lleva a { $name }, que se apila
search-step-stack-is-route = { $subject ->
    [graph] { $name } es la meta: la pila es la ruta
   *[maze] { $name } es el rehén: la pila es la ruta
}
search-step-best-path = El camino { $path } tiene { count-steps }: el mejor hasta ahora
search-step-worse-path = El camino { $path } tiene { count-steps }: no mejora el de { $best }

search-step-leaves-queue = { $name } sale de la cola
search-step-leaves-stack = { $name } sale de la pila
search-step-leaves-heap = { $priority ->
    [cost] { $name } sale del montículo con coste { $value }
    [estimate] { $name } sale del montículo con estimación { $value }
   *[sum] { $name } sale del montículo con coste + estimación = { $value }
}
search-step-nothing-joins = no entra nada
search-step-join = { $count ->
    [1] entra { $names }
   *[other] entran { $names }
}
search-step-cheaper-way = { $count ->
    [1] { $names } obtiene un camino más barato
   *[other] { $names } obtienen un camino más barato
}
search-step-shorter-way = { $count ->
    [1] { $names } obtiene un camino más corto
   *[other] { $names } obtienen un camino más corto
}
search-step-sides-meet = { $near } y { $far } se tocan: los dos lados se encuentran
search-step-it-is-goal = { $subject ->
    [graph] es la meta
   *[maze] es el rehén
}
search-step-is-goal = { $subject ->
    [graph] { $name } es la meta
   *[maze] { $name } es el rehén
}
