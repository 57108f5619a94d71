### Model-translated.

homework-one-student = 1 ученик («{ $name }»)
homework-students = { $students ->
    [one] { $students } ученик
    [few] { $students } ученика
   *[many] { $students } учеников
} (от «{ $first }» до «{ $last }»)

homework-mazes-all-taken = среди { $tries ->
    [one] { $tries } лабиринта
    [few] { $tries } лабиринтов
   *[many] { $tries } лабиринтов
} { $generator } размером { $size } нет такого, который отвечает условиям, отличается от остальных и требует столько же работы; увеличьте --size или добавьте --uneven
homework-routes-too-short = среди { $tries ->
    [one] { $tries } лабиринта
    [few] { $tries } лабиринтов
   *[many] { $tries } лабиринтов
} { $generator } размером { $size } нет ни одного с путём в { $least ->
    [one] { $least } шаг
    [few] { $least } шага
   *[many] { $least } шагов
}, а длина самого длинного — { $longest }; увеличьте --size или задайте --kind backtracker
homework-searches-agree = среди { $tries ->
    [one] { $tries } лабиринта
    [few] { $tries } лабиринтов
   *[many] { $tries } лабиринтов
} { $generator } размером { $size } нет такого, где это видно; увеличьте --size или выберите --kind с циклами: scatter, braid, rooms или caves
homework-no-graph-found = среди { $tries ->
    [one] { $tries } графа
    [few] { $tries } графов
   *[many] { $tries } графов
} нет такого, который отвечает условиям, отличается от остальных и требует столько же работы; увеличьте --nodes или добавьте --uneven
homework-maze-too-large = в таблице не больше { $most ->
    [one] { $most } шага
    [few] { $most } шагов
   *[many] { $most } шагов
}, а лабиринту размером { $size } нужно больше; уменьшите --size
homework-too-many-steps = в таблице не больше { $most ->
    [one] { $most } шага
    [few] { $most } шагов
   *[many] { $most } шагов
}; уменьшите --min-steps
homework-table-too-long = { $why }; уменьшите --size
homework-no-route = в одном из лабиринтов нет пути

homework-list-office-file = это электронная таблица или документ; сохраните список в формате CSV
homework-list-rtf-file = это форматированный текст; сохраните список как обычный текст
homework-list-not-utf8 = строка { $line } не в кодировке UTF-8; сохраните список в UTF-8
homework-list-no-students = нет ни одного ученика
homework-list-too-many-students = в классе может быть не больше { $most ->
    [one] { $most } ученика
    [few] { $most } учеников
   *[many] { $most } учеников
}
homework-list-name-too-long = имя номер { $place } длиннее { $most ->
    [one] { $most } буквы
    [few] { $most } букв
   *[many] { $most } букв
}
homework-list-unknown-column = нет столбца с заголовком `{ $wanted }`; укажите в --name-column номер, считая с 1
homework-list-unknown-heading = нет столбца с заголовком `{ $wanted }`; укажите в --name-column номер, считая с 1, или один из заголовков: { $headings }
homework-list-unclear-column = неясно, в каком столбце имена; укажите в --name-column один или несколько заголовков: { $headings }
homework-list-no-heading = в строке { $line } — { $columns ->
    [one] { $columns } столбец
    [few] { $columns } столбца
   *[many] { $columns } столбцов
}, и по заголовкам не видно, в каком из них имена; укажите в --name-column его заголовок, а если заголовков нет — номер, например 1 или 1,2
homework-list-too-many-columns = в строке { $line } больше столбцов, чем в заголовке; имя с запятой возьмите в кавычки
homework-list-no-name = в строке { $line } нет имени; добавьте его или удалите строку
homework-list-name-is-number = в строке { $line } вместо имени число; выберите столбец с помощью --name-column
homework-list-name-has-number = в строке { $line } есть число — возможно, личный номер или оценка; удалите его или укажите --name-column 1, чтобы его напечатать
homework-list-name-has-email = в строке { $line } есть адрес электронной почты, и он попал бы в печать; удалите его или выберите столбец с помощью --name-column
homework-list-unclosed-quote = имя в строке { $line } переходит на следующую строку; закройте кавычки
