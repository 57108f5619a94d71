### Model-translated.

exercise-untitled = Ищите сами
exercise-goal-joined = { $subject ->
    [maze] { $frontier ->
        [queue] Заложник уже в очереди, поэтому поиск можно закончить. Выберите заложника.
        [stack] Заложник уже в стеке, поэтому поиск можно закончить. Выберите заложника.
       *[heap] Заложник уже в куче, поэтому поиск можно закончить. Выберите заложника.
    }
   *[graph] { $frontier ->
        [queue] Цель уже в очереди, поэтому поиск можно закончить. Выберите цель.
        [stack] Цель уже в стеке, поэтому поиск можно закончить. Выберите цель.
       *[heap] Цель уже в куче, поэтому поиск можно закончить. Выберите цель.
    }
}
exercise-dfs-is-at = { $subject ->
    [maze] DFS сейчас в { $last }. В какую новую клетку он войдёт дальше?
   *[graph] DFS сейчас в { $last }. В какую новую вершину он войдёт дальше?
}
exercise-left-and-joined = { $frontier ->
    [queue] Из очереди взяли { $last } и добавили { $joined }.
    [stack] Из стека взяли { $last } и добавили { $joined }.
   *[heap] Из кучи взяли { $last } и добавили { $joined }.
}
exercise-left-and-none-joined = { $frontier ->
    [queue] Из очереди взяли { $last } и ничего не добавили.
    [stack] Из стека взяли { $last } и ничего не добавили.
   *[heap] Из кучи взяли { $last } и ничего не добавили.
}
exercise-cheaper-way = К { $cheaper } нашёлся путь дешевле.
exercise-which-next = { $subject ->
    [maze] Какую клетку взять дальше?
   *[graph] Какую вершину взять дальше?
}
exercise-which-leaves = { $subject ->
    [maze] { $frontier ->
        [queue] Какую клетку теперь взять из очереди?
        [stack] Какую клетку теперь взять из стека?
       *[heap] Какую клетку теперь взять из кучи?
    }
   *[graph] { $frontier ->
        [queue] Какую вершину теперь взять из очереди?
        [stack] Какую вершину теперь взять из стека?
       *[heap] Какую вершину теперь взять из кучи?
    }
}

exercise-no-route = { $subject ->
    [maze] Брать больше нечего. Проверив { $nodes ->
        [one] { $nodes } клетку
        [few] { $nodes } клетки
       *[many] { $nodes } клеток
    }, вы убедились, что пути нет.
   *[graph] Брать больше нечего. Проверив { $nodes ->
        [one] { $nodes } вершину
        [few] { $nodes } вершины
       *[many] { $nodes } вершин
    }, вы убедились, что пути нет.
}
exercise-all-visited = { $subject ->
    [maze] Брать больше нечего. Вы посетили всё, до чего можно дойти: { $nodes ->
        [one] { $nodes } клетку
        [few] { $nodes } клетки
       *[many] { $nodes } клеток
    }.
   *[graph] Брать больше нечего. Вы посетили всё, до чего можно дойти: { $nodes ->
        [one] { $nodes } вершину
        [few] { $nodes } вершины
       *[many] { $nodes } вершин
    }.
}
exercise-found = { $subject ->
    [maze] Нашли, проверив { $nodes ->
        [one] { $nodes } клетку
        [few] { $nodes } клетки
       *[many] { $nodes } клеток
    }.
   *[graph] Нашли, проверив { $nodes ->
        [one] { $nodes } вершину
        [few] { $nodes } вершины
       *[many] { $nodes } вершин
    }.
}
exercise-route = По родителям восстанавливается путь в { $steps ->
    [one] { $steps } шаг
    [few] { $steps } шага
   *[many] { $steps } шагов
}.
exercise-route-with-cost = По родителям восстанавливается путь в { $steps ->
    [one] { $steps } шаг
    [few] { $steps } шага
   *[many] { $steps } шагов
} стоимостью { $cost }.

exercise-slips = { $slips ->
    [one] { $slips } ошибка
    [few] { $slips } ошибки
   *[many] { $slips } ошибок
}
exercise-graph-key = { $number ->
    [turn] У вершины подписан её номер, а жирное ребро ведёт к родителю.
    [cost] У вершины подписана её стоимость, а жирное ребро ведёт к родителю.
    [estimate] У вершины подписана её оценка, а жирное ребро ведёт к родителю.
   *[sum] У вершины подписана стоимость + оценка, а жирное ребро ведёт к родителю.
}
exercise-maze-key = { $number ->
    [turn] Имя клетки — строка,столбец. Число в ней — её номер, а стрелка ведёт к родителю.
    [cost] Имя клетки — строка,столбец. Число в ней — стоимость, а стрелка ведёт к родителю.
    [estimate] Имя клетки — строка,столбец. Число в ней — оценка, а стрелка ведёт к родителю.
   *[sum] Имя клетки — строка,столбец. Число в ней — стоимость + оценка, а стрелка ведёт к родителю.
}
exercise-by-name = По имени
exercise-order = Порядок { $arrows }
exercise-frontier-hidden = { $frontier ->
    [queue] Очередь скрыта
    [stack] Стек скрыт
   *[heap] Куча скрыта
}

exercise-tip-click = Щелчок
exercise-tip-node = { $subject ->
    [maze] по клетке или
   *[graph] по вершине или
}
exercise-tip-move = для перехода и
exercise-tip-pick = для выбора

exercise-next = Дальше
exercise-skip = Пропуск
exercise-how-to-draw = Проведите, чтобы нарисовать или стереть. Робота и заложника можно перетаскивать.
