### Model-translated.

sandbox-keys = Песочница
sandbox-step = Шаг
sandbox-distances = Расстояния
sandbox-repairs = Показывать пересчёт
sandbox-compare = Сравнить
sandbox-generate = Новый лабиринт
sandbox-swap = Робот или собака
sandbox-walk = Идти
sandbox-send = { $rescuer ->
    [robot] Послать робота
   *[dog] Послать собаку
}
sandbox-about = Рисуйте стены и смотрите, как спасатель ищет новый путь.
sandbox-touch-to-walk = Чтобы идти, смахните или коснитесь рядом с лисом.

sandbox-rescuer = { $rescuer ->
    [robot] робот
   *[dog] собака
} · { $search }
sandbox-steps-in-all = { $steps ->
    [one] шаг всего
    [few] шага всего
   *[many] шагов всего
}
sandbox-steps-and-moves = { $steps ->
    [one] шаг
    [few] шага
   *[many] шагов
} · { $moves ->
    [one] { $moves } переход
    [few] { $moves } перехода
   *[many] { $moves } переходов
}
sandbox-searching = Поиск
sandbox-walked = прошёл
sandbox-left = ещё
sandbox-visited = посетил
sandbox-you = вы
sandbox-last-edit = Правка
sandbox-speed = Скорость { $speed }

sandbox-hostage-free = Заложник свободен!
sandbox-all-free = Все свободны!
sandbox-trail-not-cut = Её след свободен, и она ничего не заметила.
sandbox-about-mud = Идёт прямо по грязи. Сравните с Дейкстрой.
sandbox-hostages-left = { $hostages ->
    [one] { $hostages } заложник ждёт
    [few] { $hostages } заложника ждут
   *[many] { $hostages } заложников ждут
} помощи
sandbox-start-is-wall = На старте стена. Сотрите её щелчком.
sandbox-hostage-on-wall = Заложник в стене. Перетащите его.
sandbox-stranded = Ждёт: доступны лишь закрашенные клетки.
sandbox-repaired = { $cells ->
    [0] Пересчёт не понадобился.
    [one] Пересчёт изменил { $cells } клетку.
    [few] Пересчёт изменил { $cells } клетки.
   *[many] Пересчёт изменил { $cells } клеток.
}
sandbox-searched-again = Поиск прошёл весь лабиринт.
sandbox-about-repairs = Нарисуйте стену, чтобы увидеть пересчёт.

sandbox-walked-shortest = Вы дошли за { $steps ->
    [one] { $steps } шаг
    [few] { $steps } шага
   *[many] { $steps } шагов
}: короче пути нет!
sandbox-walked-longer = Вы дошли. Шагов: { $steps }, а в кратчайшем пути — { $fewest }.
sandbox-tip-walk = или { $keys } — идти
sandbox-cap-drag = Тяните
sandbox-tip-drag = заложника мышью
