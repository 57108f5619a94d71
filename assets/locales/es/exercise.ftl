### Model-translated.

exercise-untitled = Busca tú
exercise-goal-joined = { $subject ->
    [maze] { $frontier ->
        [queue] El rehén ha entrado en la cola, así que la búsqueda puede parar. Elige al rehén.
        [stack] El rehén ha entrado en la pila, así que la búsqueda puede parar. Elige al rehén.
       *[heap] El rehén ha entrado en el montículo, así que la búsqueda puede parar. Elige al rehén.
    }
   *[graph] { $frontier ->
        [queue] La meta ha entrado en la cola, así que la búsqueda puede parar. Elige la meta.
        [stack] La meta ha entrado en la pila, así que la búsqueda puede parar. Elige la meta.
       *[heap] La meta ha entrado en el montículo, así que la búsqueda puede parar. Elige la meta.
    }
}
exercise-dfs-is-at = { $subject ->
    [maze] DFS está en { $last }. Elige la siguiente casilla nueva en la que entra.
   *[graph] DFS está en { $last }. Elige el siguiente nodo nuevo en el que entra.
}
exercise-left-and-joined = { $frontier ->
    [queue] Sacamos { $last } de la cola y añadimos { $joined }.
    [stack] Sacamos { $last } de la pila y añadimos { $joined }.
   *[heap] Sacamos { $last } del montículo y añadimos { $joined }.
}
exercise-left-and-none-joined = { $frontier ->
    [queue] Sacamos { $last } de la cola y no añadimos nada.
    [stack] Sacamos { $last } de la pila y no añadimos nada.
   *[heap] Sacamos { $last } del montículo y no añadimos nada.
}
exercise-cheaper-way = Hay un camino más barato a { $cheaper }.
exercise-which-next = { $subject ->
    [maze] ¿Qué casilla sale ahora?
   *[graph] ¿Qué nodo sale ahora?
}
exercise-which-leaves = { $subject ->
    [maze] { $frontier ->
        [queue] ¿Qué casilla sale ahora de la cola?
        [stack] ¿Qué casilla sale ahora de la pila?
       *[heap] ¿Qué casilla sale ahora del montículo?
    }
   *[graph] { $frontier ->
        [queue] ¿Qué nodo sale ahora de la cola?
        [stack] ¿Qué nodo sale ahora de la pila?
       *[heap] ¿Qué nodo sale ahora del montículo?
    }
}

exercise-no-route = { $subject ->
    [maze] No queda nada por sacar. Tras { $nodes ->
        [one] { $nodes } casilla
       *[other] { $nodes } casillas
    }, ya sabes que no hay ruta.
   *[graph] No queda nada por sacar. Tras { $nodes ->
        [one] { $nodes } nodo
       *[other] { $nodes } nodos
    }, ya sabes que no hay ruta.
}
exercise-all-visited = { $subject ->
    [maze] No queda nada por sacar. Has visitado todo lo alcanzable: { $nodes ->
        [one] { $nodes } casilla
       *[other] { $nodes } casillas
    }.
   *[graph] No queda nada por sacar. Has visitado todo lo alcanzable: { $nodes ->
        [one] { $nodes } nodo
       *[other] { $nodes } nodos
    }.
}
exercise-found = { $subject ->
    [maze] Lo has encontrado tras { $nodes ->
        [one] { $nodes } casilla
       *[other] { $nodes } casillas
    }.
   *[graph] Meta encontrada tras { $nodes ->
        [one] { $nodes } nodo
       *[other] { $nodes } nodos
    }.
}
exercise-route = Siguiendo a los padres se obtiene una ruta de { $steps ->
    [one] { $steps } paso
   *[other] { $steps } pasos
}.
exercise-route-with-cost = Siguiendo a los padres se obtiene una ruta de { $steps ->
    [one] { $steps } paso
   *[other] { $steps } pasos
} y coste { $cost }.

exercise-slips = { $slips ->
    [one] { $slips } fallo
   *[other] { $slips } fallos
}
exercise-graph-key = { $number ->
    [turn] Cada nodo indica su turno, y una arista gruesa lo une a su padre.
    [cost] Cada nodo indica su coste, y una arista gruesa lo une a su padre.
    [estimate] Cada nodo indica su estimación, y una arista gruesa lo une a su padre.
   *[sum] Cada nodo indica su coste + estimación, y una arista gruesa lo une a su padre.
}
exercise-maze-key = { $number ->
    [turn] Una casilla se nombra fila,columna. Su número es su turno, y su flecha apunta a su padre.
    [cost] Una casilla se nombra fila,columna. Su número es su coste, y su flecha apunta a su padre.
    [estimate] Una casilla se nombra fila,columna. Su número es su estimación, y su flecha apunta a su padre.
   *[sum] Una casilla se nombra fila,columna. Su número es su coste + estimación, y su flecha apunta a su padre.
}
exercise-by-name = Por nombre
exercise-order = Orden { $arrows }
exercise-frontier-hidden = { $frontier ->
    [queue] Cola oculta
    [stack] Pila oculta
   *[heap] Montículo oculto
}

exercise-tip-click = Clic
exercise-tip-node = { $subject ->
    [maze] en una casilla, o
   *[graph] en un nodo, o
}
exercise-tip-move = para moverte y
exercise-tip-pick = para elegir

exercise-next = Siguiente
exercise-skip = Saltar
exercise-how-to-draw = Arrastra para pintar o borrar. También puedes arrastrar al robot y al rehén.
