### Model-translated.

search-step-start-is-wall = Старт — стена: пути нет
search-step-start-is-goal = { $subject ->
    [graph] Цель уже на старте
   *[maze] Заложник уже на старте
}
search-step-no-hostage = Нет заложника, от которого вести поиск: пути нет
search-step-start-deepening = Старт, { $start }, кладётся в стек; ищем до глубины 1
search-step-start = { $frontier ->
    [stack] Старт, { $start }, кладётся в стек
    [heap] Старт, { $start }, добавляется в кучу
   *[queue] Старт, { $start }, встаёт в очередь
}
search-step-start-and-goal = { $subject ->
    [graph] Старт, { $start }, и цель, { $goal }, встают в очередь
   *[maze] Старт, { $start }, и заложник, { $goal }, встают в очередь
}
search-step-start-and-goals = { $subject ->
    [graph] Старт, { $start }, и { $goals ->
        [one] { $goals } цель
        [few] { $goals } цели
       *[many] { $goals } целей
    } встают в очередь
   *[maze] Старт, { $start }, и { $goals ->
        [one] { $goals } заложник
        [few] { $goals } заложника
       *[many] { $goals } заложников
    } встают в очередь
}

search-step-stopped = Поиск остановлен после { $marks ->
    [one] { $marks } пометки
    [few] { $marks } пометок
   *[many] { $marks } пометок
}; проверены не все пути
search-step-deepen = { $subject ->
    [graph] За { count-steps } до цели не дойти: начинаем заново, до глубины { $depth }
   *[maze] За { count-steps } до заложника не дойти: начинаем заново, до глубины { $depth }
}

search-step-nothing-new = { $subject ->
    [graph] На глубине { $depth } новых вершин нет: { $outcome }
   *[maze] На глубине { $depth } новых клеток нет: { $outcome }
}
search-step-side-empty = { $subject ->
    [graph] { $name } выходит, и у этой стороны больше нет вершин: { $outcome }
   *[maze] { $name } выходит, и у этой стороны больше нет клеток: { $outcome }
}
search-step-empty = { $frontier ->
    [stack] { $name } выходит, и стек пуст: { $outcome }
    [heap] { $name } выходит, и куча пуста: { $outcome }
   *[queue] { $name } выходит, и очередь пуста: { $outcome }
}
search-step-shortest = кратчайший путь — { count-steps }
search-step-visited = поиск посетил { search-visited }

search-step-unmarked = С { $name } снимается пометка: возврат к { $parent }
search-step-too-deep = { $name } уже на глубине { $depth }: возврат к { $parent }
search-step-dead-end = { $subject ->
    [graph] У вершины { $name } нет новых соседей: возврат к { $parent }
   *[maze] { $name } — тупик: возврат к { $parent }
}
search-step-go = { $direction ->
    [right] Из { $from } идём вправо: { $name } кладётся в стек
    [down] Из { $from } идём вниз: { $name } кладётся в стек
    [left] Из { $from } идём влево: { $name } кладётся в стек
   *[up] Из { $from } идём вверх: { $name } кладётся в стек
}
search-step-leads = Переход { $from } → { $name }: { $name } кладётся в стек
search-step-stack-is-route = { $subject ->
    [graph] { $name } — цель: стек и есть путь
   *[maze] { $name } — заложник: стек и есть путь
}
search-step-best-path = Путь { $path } — { count-steps }: пока лучший
search-step-worse-path = Путь { $path } — { count-steps }: не лучше, чем { $best }

search-step-leaves-queue = { $name } выходит из очереди
search-step-leaves-stack = { $name } снимается со стека
search-step-leaves-heap = { $priority ->
    [cost] { $name } извлекается из кучи со стоимостью { $value }
    [estimate] { $name } извлекается из кучи с оценкой { $value }
   *[sum] { $name } извлекается из кучи с суммой стоимости и оценки { $value }
}
search-step-nothing-joins = ничего не добавляется
search-step-join = { $count ->
    [1] добавляется { $names }
   *[other] добавляются { $names }
}
search-step-cheaper-way = { $count ->
    [1] { $names } получает более дешёвый путь
   *[other] { $names } получают более дешёвый путь
}
search-step-shorter-way = { $count ->
    [1] { $names } получает более короткий путь
   *[other] { $names } получают более короткий путь
}
search-step-sides-meet = { $near } и { $far } рядом: стороны встретились
search-step-it-is-goal = { $subject ->
    [graph] это цель
   *[maze] это заложник
}
search-step-is-goal = { $subject ->
    [graph] { $name } — цель
   *[maze] { $name } — заложник
}
