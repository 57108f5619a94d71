### Model-translated.

language-name = Русский
language-not-a-tag = ожидается код языка, например es или zh-CN
language-no-files = в этой папке нет файлов .ftl
language-not-offered = игра не переведена на { $language }; есть { $offered }

number-group-separator = { " " }
number = { $number }

date-day-and-month = { $day } { $month ->
    [1] янв.
    [2] февр.
    [3] марта
    [4] апр.
    [5] мая
    [6] июня
    [7] июля
    [8] авг.
    [9] сент.
    [10] окт.
    [11] нояб.
   *[12] дек.
}
date-with-year = { $date } { $year }
date-weekday = { $weekday ->
    [1] Понедельник
    [2] Вторник
    [3] Среда
    [4] Четверг
    [5] Пятница
    [6] Суббота
   *[7] Воскресенье
}

list-separator = ,{ " " }
list-and = { $first } и { $last }
list-or = { $first } или { $last }
list-and-more = { $first } и ещё { $more }
sentence-separator = { " " }
clause-separator = ;{ " " }
