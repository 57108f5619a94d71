### Model-translated.

drawing-visited = посещено
drawing-paths = путей
drawing-expanded = раскрыто
drawing-frontier = { $frontier ->
    [stack] стек
    [heap] куча
   *[queue] очередь
}
drawing-peak = максимум
drawing-route = путь
drawing-cost = стоим.
drawing-none = нет

drawing-even = чётное
drawing-odd = нечётное
drawing-steps-from-start = число шагов от старта
drawing-ends-alike = концы одного цвета
drawing-edge-kind = { $kind ->
    [tree] древесное
    [back] обратное
    [forward] прямое
   *[cross] перекрёстное
}
drawing-cycle = есть цикл, поэтому порядка нет
drawing-finish-order = По убыванию времени выхода:
