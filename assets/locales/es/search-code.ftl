### Model-translated.

search-code-begin-queue = marcar inicio; cola = [inicio]
search-code-begin-stack = marcar inicio; pila = [inicio]
search-code-begin-heap = marcar inicio; montículo=[inicio]
search-code-begin-both = { $subject ->
    [graph] marcar, cola = [inicio, metas]
   *[maze] marcar, cola = [inicio, rehenes]
}
search-code-while-queue = mientras la cola no esté vacía:
search-code-while-stack = mientras la pila no esté vacía:
search-code-while-heap = mientras montículo no esté vacío:
search-code-while-both = mientras ningún lado se agote:
search-code-take-front = { $subject ->
    [graph] sacar el nodo del frente
   *[maze] sacar la casilla del frente
}
search-code-take-top = { $subject ->
    [graph] sacar el nodo de la cima
   *[maze] sacar la casilla de la cima
}
search-code-take-estimate = sacar la menor estimación
search-code-take-cost = sacar el menor coste acumulado
search-code-take-sum = sacar mín(coste + estimación)
search-code-each = para cada vecino:
search-code-each-unmarked = para cada vecino sin marcar:
search-code-each-cheaper = por vecino nuevo o más barato:
search-code-join-queue = marcar; anotar padre; encolar
search-code-join-stack = marcar; anotar padre; apilar
search-code-join-heap = marcar; anotar padre; insertar
search-code-follow-parents = { $subject ->
    [graph] si es meta: seguir los padres
   *[maze] si es rehén: seguir los padres
}

search-code-if-unmarked = si hay un vecino sin marcar:
search-code-if-untried = si hay un vecino sin probar:
search-code-push-first = marcar el primero; apilarlo
search-code-return-stack = { $subject ->
    [graph] si es meta: devolver pila
   *[maze] si es rehén: devolver pila
}
search-code-keep-shortest = { $subject ->
    [graph] si es meta: guardar el mejor
   *[maze] si es rehén: guardar el mejor
}
search-code-else = si no:
search-code-back-up = retroceder: desapilar
search-code-unmark = desmarcar la cima; desapilar
search-code-return-kept = devolver el camino guardado

search-code-each-depth = para profundidad = 1, 2, 3, ...:
search-code-until-backed-out = hasta vaciar la pila:
search-code-if-within-depth = si el límite admite un camino
search-code-push-shorter = nuevo o mejor: marcar; apilar
search-code-nothing-new = { $subject ->
    [graph] sin nodos nuevos, no hay ruta
   *[maze] sin casillas nuevas, no hay ruta
}

search-code-join-if-new = nuevo: marcar; padre; encolar
search-code-if-met = si lo marcó el otro lado:
search-code-return-chains = unir las cadenas de padres
