### Model-translated.

referee-allowed = { $subject ->
    [graph] В вашем списке { $count ->
        [one] { $count } вершина
        [few] { $count } вершины
       *[many] { $count } вершин
    }, и { $search } допускает такой порядок.
   *[maze] В вашем списке { $count ->
        [one] { $count } клетка
        [few] { $count } клетки
       *[many] { $count } клеток
    }, и { $search } допускает такой порядок.
}
referee-goes-wrong = { $subject ->
    [graph] После { $count ->
        [one] { $count } вершины
        [few] { $count } вершин
       *[many] { $count } вершин
    } ваш поиск ошибается.
   *[maze] После { $count ->
        [one] { $count } клетки
        [few] { $count } клеток
       *[many] { $count } клеток
    } ваш поиск ошибается.
}
referee-past-the-goal = { $subject ->
    [graph] Цель помечена раньше, чем { $name }, и на этом поиск заканчивается.
   *[maze] Заложник помечен раньше, чем { $name }, и на этом поиск заканчивается.
}
referee-fault = { $wrong }. { $next }.


referee-listed-too-often = { $name } встречается { $times ->
    [one] { $times } раз
    [few] { $times } раза
   *[many] { $times } раз
}, а правильному поиску столько не нужно
referee-ends-before-goal = { $subject ->
    [graph] Поиск кончается раньше, чем взята цель
   *[maze] Поиск кончается раньше, чем взят заложник
}
referee-ends-without-goal = { $subject ->
    [graph] Поиск кончается, хотя цель не найдена, а вершины ещё ждут
   *[maze] Поиск кончается, хотя заложник не найден, а клетки ещё ждут
}
referee-ends-early = { $subject ->
    [graph] Поиск кончается, хотя вершины ещё ждут
   *[maze] Поиск кончается, хотя клетки ещё ждут
}
referee-outside = { $name } лежит вне лабиринта: в нём { $rows ->
    [one] { $rows } строка
    [few] { $rows } строки
   *[many] { $rows } строк
} и { $columns ->
    [one] { $columns } столбец
    [few] { $columns } столбца
   *[many] { $columns } столбцов
}
referee-wall = { $name } — стена
referee-already-taken = { $name } уже брали на шаге { $step }
referee-not-the-start = { $name } — не старт
referee-unreached = { $subject ->
    [graph] В вершину { $name } не ведёт ни одно ребро из взятых вершин
   *[maze] { $name } не соседствует ни с одной взятой клеткой
}

referee-tie-estimate = { $name } ничем не хуже, но при равенстве выбирают меньшую оценку
referee-tie-entry = { $name } ничем не хуже, но при равенстве выбирают то, что добавлено раньше
referee-tie-pushed = Соседей кладут в стек по порядку ({ $order }), поэтому { $name } не наверху
referee-tie-tried = Соседей перебирают по порядку ({ $order }), поэтому { $name } идёт позже

referee-not-next = Сейчас идёт не { $name }
referee-joined-later = { $name } так же близко к старту, но в очереди стоит дальше
referee-like-stack = { $name } — это выбор стека
referee-like-queue = { $name } — это выбор очереди
referee-like-dfs = { $name } — это выбор DFS, но то, что положено в стек раньше, лежит ниже
referee-too-far = От старта до { $name } — { count-steps }
referee-lower-in-stack = { $name } лежит в стеке ниже
referee-must-wait = { $name } ждёт, пока поиск не вернётся назад

referee-has-cost = { $name } имеет стоимость { $cost }
referee-has-estimate = { $name } имеет оценку { $estimate }
referee-has-sum = { $name } имеет стоимость { $cost } + оценку { $estimate } = { $sum }
referee-goal-too-soon = { $subject ->
    [graph] { $fact }: путь к цели ещё может оказаться дешевле
   *[maze] { $fact }: путь к заложнику ещё может оказаться дешевле
}
referee-like-dijkstra = { $fact }: так выбрал бы алгоритм Дейкстры
referee-like-greedy = { $fact }: так выбрал бы жадный поиск
referee-like-bfs = { $fact }: так выбрал бы BFS


referee-or-more = { $first } или ещё { $more }
referee-none-left = { $subject ->
    [graph] Вершин не осталось
   *[maze] Клеток не осталось
}
referee-next-start = Поиск начинается со старта: { $name }
referee-next-nearest = Очередь сначала выдаёт ближайшие, до которых { count-steps }: { $nodes }
referee-next-oldest = Дольше всех в очереди стоит { $nodes }
referee-next-newest = На верху стека лежит { $nodes }
referee-next-deeper = DFS идёт дальше с текущего места, { $from }; следом идёт { $nodes }
referee-next-back = { $subject ->
    [graph] DFS возвращается к последней вершине, из которой есть куда идти, { $from }; следом идёт { $nodes }
   *[maze] DFS возвращается к последней клетке, из которой есть куда идти, { $from }; следом идёт { $nodes }
}
referee-next-least = { $priority ->
    [cost] Наименьшая стоимость в куче равна { $least }: это { $nodes }
    [estimate] Наименьшая оценка в куче равна { $least }: это { $nodes }
   *[sum] Наименьшая сумма стоимости и оценки в куче равна { $least }: это { $nodes }
}
