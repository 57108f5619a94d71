### Model-translated.

search-visited = { $subject ->
    [graph] { $visited ->
        [one] { $visited } вершину
        [few] { $visited } вершины
       *[many] { $visited } вершин
    }
   *[maze] { $visited ->
        [one] { $visited } клетку
        [few] { $visited } клетки
       *[many] { $visited } клеток
    }
}
search-marks = { $marks ->
    [one] { $marks } пометку
    [few] { $marks } пометки
   *[many] { $marks } пометок
}
search-longer = { $by ->
    [ratio] длиннее (×{ $ratio })
   *[steps] на { count-steps } длиннее
}

search-verdict-wall = Пути нет: старт — стена.
search-verdict-walled-in = Пути нет: старт окружён стенами.
search-verdict-at-start = { $subject ->
    [graph] Цель уже на старте: искать нечего.
   *[maze] Заложник уже на старте: искать нечего.
}
search-verdict-all-within-reach = { $searches ->
    [1] { $who } посетил всё, что достижимо: { search-visited }.
   *[other] { $who } посетили всё, что достижимо: { search-visited }.
}
search-verdict-none-within-reach = { $searches ->
    [1] Пути нет: { $who } посетил всё, что достижимо, — { search-visited }.
   *[other] Пути нет: { $who } посетили всё, что достижимо, — { search-visited }.
}
search-verdict-no-route = Пути нет: { $visits }.
search-verdict-visited = { $name } посетил { search-visited }
search-verdict-found = { $searches ->
    [1] { $who } посетил { search-visited } и нашёл путь в { count-steps }.
   *[other] { $who } посетили { search-visited } каждый и нашли путь в { count-steps }.
}
search-verdict-cost = { $searches ->
    [1] { $who } нашёл путь в { count-steps } стоимостью { $cost }.
   *[other] { $who } нашли путь в { count-steps } стоимостью { $cost }.
}
search-verdict-costlier = { $searches ->
    [1] { $who } нашёл путь всего в { count-steps }, но стоимостью { $cost }.
   *[other] { $who } нашли путь всего в { count-steps }, но стоимостью { $cost }.
}

search-verdict-both-visited = Оба посетили { search-visited }, но { $other } нашёл путь { search-longer }.
search-verdict-fewer-equal = { $subject ->
    [graph] { $name } посетил меньше вершин ({ $fewer } против { $more }), а длина путей одинакова.
   *[maze] { $name } посетил меньше клеток ({ $fewer } против { $more }), а длина путей одинакова.
}
search-verdict-fewer-longer = { $subject ->
    [graph] { $name } посетил меньше вершин ({ $fewer } против { $more }), но его путь { search-longer }.
   *[maze] { $name } посетил меньше клеток ({ $fewer } против { $more }), но его путь { search-longer }.
}
search-verdict-fewer-shorter = { $subject ->
    [graph] { $name } посетил меньше вершин ({ $fewer } против { $more }), а { $other } к тому же нашёл путь { search-longer }.
   *[maze] { $name } посетил меньше клеток ({ $fewer } против { $more }), а { $other } к тому же нашёл путь { search-longer }.
}

search-verdict-fewest = { $subject ->
    [graph] { $searches ->
        [1] Меньше всего вершин ({ $visited }) посетил { $who }.
       *[other] Меньше всего вершин ({ $visited }) посетили { $who }.
    }
   *[maze] { $searches ->
        [1] Меньше всего клеток ({ $visited }) посетил { $who }.
       *[other] Меньше всего клеток ({ $visited }) посетили { $who }.
    }
}
search-verdict-each-visited = Каждый посетил { search-visited }.
search-verdict-only-shortest = { $searches ->
    [1] Только { $who } нашёл путь всего в { count-steps }.
   *[other] Только { $who } нашли путь всего в { count-steps }.
}
search-verdict-all-shortest = Длина всех путей — { count-steps }.

search-verdict-marks-no-route = { $name } сделал { search-marks } и не нашёл пути.
search-verdict-marks-route = { $name } посетил { search-visited } и сделал { search-marks }, чтобы найти путь в { count-steps }.
search-verdict-marks-one-path = { $name } сделал { search-marks } и нашёл только один путь, в { count-steps }.
search-verdict-marks-paths = { $name } сделал { search-marks }, чтобы сравнить { $paths ->
    [one] { $paths } путь
    [few] { $paths } пути
   *[many] { $paths } путей
}; кратчайший — { count-steps }.
search-verdict-stopped-paths = { $name } сделал { search-marks }, нашёл { $paths ->
    [one] { $paths } путь
    [few] { $paths } пути
   *[many] { $paths } путей
} и был остановлен, поэтому ответа нет.
search-verdict-stopped = { $name } сделал { search-marks } и был остановлен, поэтому ответа нет.
