### Model-translated.

lesson-sentence = { $clause }.

lesson-maze-too-large = { $size } — слишком много для упражнения: размер должен быть не больше { $max }
lesson-graph-too-large = граф слишком велик для упражнения: вершин в нём { $nodes }, а можно не больше { $max }
lesson-wrong-kind-of-order = порядок в упражнении на графе — `name`, а в лабиринте — например, `rdlu`
lesson-unknown-search = { $expected } либо утверждение вида `dfs.visited < bfs.visited`
lesson-unknown-search-in-claim = перед точкой { $expected }
lesson-unknown-statistic = после точки { $expected }
lesson-unknown-option = после названия поиска ожидается `hidden` или порядок, например `rdlu` или `name`
lesson-malformed-claim = ожидается утверждение вида `dfs.visited < bfs.visited` или `bfs.cost >= 2 * dijkstra.cost`
lesson-malformed-homework = ожидаются порядок, правило остановки и виды поиска, например `rdlu marked bfs dfs`

lesson-claim-stopped = { $subject ->
    [maze] { $search }: поиск остановлен, не дойдя до ответа. Добавьте стен.
   *[graph] { $search }: поиск остановлен, не дойдя до ответа. Уберите несколько рёбер.
}
lesson-claim-needs-route = { $subject ->
    [maze] Нужен хотя бы один путь к заложнику.
   *[graph] Нужен хотя бы один путь к цели.
}
lesson-claim-visits = { $subject ->
    [maze] { $search } посещает { $nodes ->
        [one] { $nodes } клетку
        [few] { $nodes } клетки
       *[many] { $nodes } клеток
    }
   *[graph] { $search } посещает { $nodes ->
        [one] { $nodes } вершину
        [few] { $nodes } вершины
       *[many] { $nodes } вершин
    }
}
lesson-claim-expands = { $subject ->
    [maze] { $search } раскрывает { $nodes ->
        [one] { $nodes } клетку
        [few] { $nodes } клетки
       *[many] { $nodes } клеток
    }
   *[graph] { $search } раскрывает { $nodes ->
        [one] { $nodes } вершину
        [few] { $nodes } вершины
       *[many] { $nodes } вершин
    }
}
lesson-claim-takes = { $search } находит путь в { $steps ->
    [one] { $steps } шаг
    [few] { $steps } шага
   *[many] { $steps } шагов
}
lesson-claim-costs = { $search } находит путь стоимостью { $cost }
lesson-claim-holds = Готово: { $ours }, а { $theirs }.
lesson-claim-fails = { $operator ->
    [at-most] { $theirs }, а { $ours }. Сделайте второе число не больше { $bound }.
    [at-least] { $theirs }, а { $ours }. Сделайте второе число не меньше { $bound }.
    [under] { $theirs }, а { $ours }. Сделайте второе число меньше { $bound }.
    [over] { $theirs }, а { $ours }. Сделайте второе число больше { $bound }.
   *[exactly] { $theirs }, а { $ours }. Сделайте второе число равным { $bound }.
}
