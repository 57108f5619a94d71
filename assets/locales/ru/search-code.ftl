### Model-translated.

search-code-begin-queue = пометить старт; очередь = [старт]
search-code-begin-stack = пометить старт; стек = [старт]
search-code-begin-heap = пометить старт; куча = [старт]
search-code-begin-both = { $subject ->
    [graph] метки; очередь = [старт, цели]
   *[maze] метки; очередь=[старт, заложники]
}
search-code-while-queue = пока очередь не пуста:
search-code-while-stack = пока стек не пуст:
search-code-while-heap = пока куча не пуста:
search-code-while-both = { $subject ->
    [graph] пока у обеих сторон есть вершины:
   *[maze] пока у обеих сторон есть клетки:
}
search-code-take-front = { $subject ->
    [graph] взять вершину из начала
   *[maze] взять клетку из начала
}
search-code-take-top = { $subject ->
    [graph] снять верхнюю вершину
   *[maze] снять верхнюю клетку
}
search-code-take-estimate = взять с наименьшей оценкой
search-code-take-cost = взять с наименьшей стоимостью
search-code-take-sum = взять min(стоимость + оценка)
search-code-each = для каждого соседа:
search-code-each-unmarked = для непомеченных соседей:
search-code-each-cheaper = для новых и подешевевших:
search-code-join-queue = пометить; родитель; в очередь
search-code-join-stack = пометить; родитель; в стек
search-code-join-heap = пометить; родитель; в кучу
search-code-follow-parents = { $subject ->
    [graph] если цель: собрать путь
   *[maze] если заложник: собрать путь
}

search-code-if-unmarked = если есть непомеченный сосед:
search-code-if-untried = если есть неопробованный сосед:
search-code-push-first = пометить первого; в стек
search-code-return-stack = { $subject ->
    [graph] если цель: вернуть стек
   *[maze] если заложник: вернуть стек
}
search-code-keep-shortest = { $subject ->
    [graph] если цель: хранить лучший
   *[maze] если заложник: хранить лучший
}
search-code-else = иначе:
search-code-back-up = возврат: снять со стека
search-code-unmark = стереть метку; снять со стека
search-code-return-kept = вернуть сохранённый путь

search-code-each-depth = для глубины 1, 2, 3, ...:
search-code-until-backed-out = пока стек не опустеет:
search-code-if-within-depth = если глубина позволяет и путь
search-code-push-shorter = нов или короче: метка; в стек
search-code-nothing-new = { $subject ->
    [graph] нет новых вершин — пути нет
   *[maze] нет новых клеток — пути нет
}

search-code-join-if-new = нов: метка; родитель; в конец
search-code-if-met = если помечен другой стороной:
search-code-return-chains = соединить цепочки родителей
