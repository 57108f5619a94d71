### Model-translated.

graph-cost-not-a-number = ожидается число, например 3 или 0.25
graph-cost-negative = ожидается 0 или больше: поиск не работает с отрицательными числами
graph-cost-too-large = ожидается не больше 1 000 000 000 000
graph-cost-too-small = ожидается 0 или не меньше 1e-18
graph-too-large = в этом графе { $nodes ->
    [one] { $nodes } вершина
    [few] { $nodes } вершины
   *[many] { $nodes } вершин
} и { $edges ->
    [one] { $edges } ребро
    [few] { $edges } ребра
   *[many] { $edges } рёбер
}, а нарисовать можно не больше { $most_nodes } и { $most_edges }; `solve` примет его как есть
graph-no-such-node = в графе нет вершины `{ $name }`
graph-misspelt-node = в графе нет вершины `{ $name }`; может быть, `{ $near }`?
