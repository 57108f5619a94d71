### Model-translated.

grading-kind-false-route = Путь там, где его нет
grading-kind-missed-route = Путь есть, но не найден
grading-kind-wrong-steps = Неверное число шагов
grading-kind-wrong-cost = Неверная стоимость
grading-kind-not-cheapest = Стоимость не наименьшая
grading-kind-not-shortest = Путь не кратчайший
grading-kind-broken-route = { $subject ->
    [maze] Путь не ведёт от старта к заложнику
   *[graph] Путь не ведёт от старта к цели
}

grading-false-route = Здесь пути нет, поэтому ответ — `no route`.
grading-missed-route = В ответе сказано, что пути нет, но есть путь в { $steps ->
    [one] { $steps } шаг
    [few] { $steps } шага
   *[many] { $steps } шагов
}.

grading-no-such-route = В ответе — { $said }, но такого пути поиск не находил.
grading-steps-of-own-route = В ответе — { $said }, но в выведенном пути { $steps ->
    [one] { $steps } шаг
    [few] { $steps } шага
   *[many] { $steps } шагов
}.
grading-steps-of-shortest = В ответе — { $said }, но в кратчайшем пути { $steps ->
    [one] { $steps } шаг
    [few] { $steps } шага
   *[many] { $steps } шагов
}.
grading-cost-of-own-route = В ответе — { $said }, но выведенный путь стоит { $cost }.
grading-cost-too-high = В ответе — { $said }, но самый дешёвый путь стоит { $least }.
grading-goal-still-waits = { $subject ->
    [maze] Трасса кончается, когда заложник с этой стоимостью ещё ждёт своей очереди. { grading-stop-when-taken }
   *[graph] Трасса кончается, когда цель с этой стоимостью ещё ждёт своей очереди. { grading-stop-when-taken }
}

grading-route-leaves = Путь выходит за пределы лабиринта.
grading-route-begins-elsewhere = Путь начинается в { $first }, а не на старте, в { $start }.
grading-route-backwards = Разверните его.
grading-route-jumps = Путь идёт из { $from } в { $to }, но такого шага нет.
grading-route-ends-elsewhere = { $subject ->
    [maze] Путь кончается в { $last }, а не у заложника.
   *[graph] Путь кончается в { $last }, а не у цели.
}
grading-route-too-long = В пути { $steps ->
    [one] { $steps } шаг
    [few] { $steps } шага
   *[many] { $steps } шагов
}, а в кратчайшем — { $fewest }.
grading-route-too-dear = Путь стоит { $cost }, а самый дешёвый — { $least }.
