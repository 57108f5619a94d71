### Model-translated.

graph-cost-not-a-number = se esperaba un número, como 3 o 0.25
graph-cost-negative = se esperaba 0 o más: una búsqueda no admite números negativos
graph-cost-too-large = se esperaba como máximo 1.000.000.000.000
graph-cost-too-small = se esperaba 0, o al menos 1e-18
graph-too-large = este grafo tiene { $nodes ->
    [one] { $nodes } nodo
   *[other] { $nodes } nodos
} y { $edges ->
    [one] { $edges } arista
   *[other] { $edges } aristas
}, y se dibujan como máximo { $most_nodes } y { $most_edges }; `solve` lo acepta tal cual
graph-no-such-node = el grafo no tiene ningún nodo `{ $name }`
graph-misspelt-node = el grafo no tiene ningún nodo `{ $name }`; ¿querías decir `{ $near }`?
