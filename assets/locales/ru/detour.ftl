### Model-translated.

detour-keys = Крюк
detour-place = Поставить, снять стену
detour-copy-the-result = Скопировать итог
detour-past-days = Архив
detour-copy-result = Копировать

detour-steps = { $steps ->
    [one] шаг
    [few] шага
   *[many] шагов
}
detour-best = макс.
detour-walls-left = ещё
detour-streak = серия

detour-goal = Расставьте стены так, чтобы путь стал как можно длиннее.
detour-touch-to-place = Коснитесь клетки, чтобы поставить или снять стену.
detour-cap-click = Щелчок
detour-tip-click = по клетке или стрелки и
detour-hint-place = Поставьте стену на отмеченную клетку { $cell }.
detour-hint-lift = Снимите отмеченную стену с клетки { $cell }.
detour-hint-no-wall = Ни одна стена не удлинит путь.
detour-no-hint = Для этого поля подсказки нет.
detour-is-best = Длиннее пути не бывает.
detour-short-of-best = На { $steps ->
    [one] { $steps } шаг
    [few] { $steps } шага
   *[many] { $steps } шагов
} короче лучшего. Передвиньте стену.
detour-best-unknown = Лучший результат неизвестен.
detour-none-left = Все стены расставлены: снимите или перетащите одну.

detour-today = Сегодня
detour-day-and-stars = { $date }, { $stars ->
    [one] { $stars } звезда
    [few] { $stars } звезды
   *[many] { $stars } звёзд
}
detour-earlier = Раньше
detour-later = Позже
detour-your-streak = Ваша серия: { $days ->
    [one] { $days } день
    [few] { $days } дня
   *[many] { $days } дней
}. В зачёт идёт лишь задача, открытая в свой день.

detour-no-result = Сначала расставьте все стены и удлините путь.
detour-result-copied = Результат скопирован. Стен в нём не видно.
detour-result-heading = Maze Rescue · Крюк за { $date }
detour-result-score = { $stars } { $steps } из { $best ->
    [one] { $best } шага
    [few] { $best } шагов
   *[many] { $best } шагов
}
detour-result-streak = 🔥 { $days ->
    [one] { $days } день
    [few] { $days } дня
   *[many] { $days } дней
} подряд
