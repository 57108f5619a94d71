### Model-translated.

cli-solve-route-in-maze = { count-steps } от { $start } до заложника в клетке { $goal }
cli-solve-route-in-rooms = { $moves ->
    [one] { cli-solve-route-in-maze }, то есть { $moves } переход между комнатами
    [few] { cli-solve-route-in-maze }, то есть { $moves } перехода между комнатами
   *[many] { cli-solve-route-in-maze }, то есть { $moves } переходов между комнатами
}
cli-solve-route-in-graph = { count-steps } от { $start } до { $goal }
cli-solve-sentence = { $clause }.
cli-solve-with-cost = { $clause }, стоимость — { $cost }.

cli-solve-start-is-wall = Пути нет: на старте стена.
cli-solve-hostage-on-wall = Пути нет: заложник стоит на стене.
cli-solve-blocked = Пути нет: пока игрок не сделает ход, спасателю мешают стены, ящики, закрытые ворота или сам игрок.
cli-solve-walled-off = Пути нет: стены отделяют старт от всех заложников.
cli-solve-no-route-in-graph = { $directed ->
    [true] Пути от { $start } до { $goal } по направлению рёбер нет.
   *[false] Пути от { $start } до { $goal } нет.
}
cli-solve-no-goal = Без --goal поиск посещает всё, до чего может дойти: { $nodes }.

cli-solve-visited-cells = { $cells ->
    [one] { $search }: посещена { $cells } клетка
    [few] { $search }: посещено { $cells } клетки
   *[many] { $search }: посещено { $cells } клеток
}
cli-solve-visited-nodes = { $search }: посещено вершин — { $visited } из { $nodes }
cli-solve-with-paths = { $paths ->
    [one] { $clause }, найден { $paths } путь.
    [few] { $clause }, найдено { $paths } пути.
   *[many] { $clause }, найдено { $paths } путей.
}

cli-scenario-differs = от { $start } до { $goal }: { $found }, опубликовано { $length }
cli-scenarios-more = и ещё { $more }
cli-scenarios-tally = сценариев: { $all }, совпало: { $agree }, не совпало: { $differ }
cli-scenarios-diagonals = Опубликованные длины обычно рассчитаны для восьми соседей, с шагами по диагонали. Здесь соседей четыре, поэтому пути могут быть длиннее.
