### Model-translated.

format-severity = { $severity ->
    [warning] предупреждение
   *[error] ошибка
}

format-unreadable = не удаётся прочитать: { $why }
format-input-too-large = входные данные слишком велики; предел — { $limit }
format-not-utf8 = этот символ не в UTF-8; откройте файл в программе, где он создан, и выберите UTF-8 в окне «Сохранить как»
format-more-errors = показаны не все ошибки

format-unexpected = найдено { $found }; ожидается: { $expected }
format-in-line = в строке { $line }: { $why }
format-uneven-row = в этой строке { $cells ->
    [0] нет клеток
    [one] { $cells } клетка
    [few] { $cells } клетки
   *[many] { $cells } клеток
}; { $source ->
    [first-row] ожидается { $usual }, как в первой
    [other-rows] ожидается { $usual }, как в остальных
    [stated-size] ожидается { $usual }, как указано в размере
   *[unnamed] ожидается { $usual }
}
format-no-grid = здесь нет лабиринта; ожидается сетка
format-no-cells = в лабиринте нет клеток; нужна хотя бы одна
format-too-large = лабиринт слишком велик; предел стороны — 16 384 клетки
format-too-large-for-window = лабиринт слишком велик; предел стороны — 4 096 клеток в окне и 16 384 в командной строке

format-rows-and-columns = { $rows ->
    [one] { $rows } строка
    [few] { $rows } строки
   *[many] { $rows } строк
} и { $cols ->
    [one] { $cols } столбец
    [few] { $cols } столбца
   *[many] { $cols } столбцов
}
format-given-end-outside = { $mark ->
    [start] старт
   *[goal] цель
} в клетке { $cell } находится вне лабиринта: в нём { format-rows-and-columns }, счёт с 0
format-written-end-outside = { $mark ->
    [start] старт
   *[goal] цель
} находится вне лабиринта: в нём { format-rows-and-columns }, счёт с 1
format-cell-outside = эта клетка находится вне лабиринта: в нём { format-rows-and-columns }, счёт с 0
format-no-start = { $format ->
    [hex] нет старта; ожидается его x,y после пустой строки
    [json] нет старта; ожидается ключ `start` в JSON
    [text] нет старта; ожидается буква S
    [pacman] нет старта; ожидается буква P
    [micromouse] нет старта; ожидается буква S
    [png] нет старта; ожидается зелёная метка или проём в рамке
    [tiled] нет старта; ожидается объект с именем start
   *[other] нет старта
}
format-no-hostage = { $format ->
    [hex] нет заложника; ожидается его x,y после координат старта
    [json] нет заложника; ожидается ключ `goal`, `end` или `exit` в JSON
    [text] нет заложника; ожидается буква H
    [pacman] нет заложника; ожидается точка
    [micromouse] нет заложника; ожидается буква G
    [png] нет заложника; ожидается красная метка или ещё один проём в рамке, кроме старта
    [tiled] нет заложника; ожидается объект с именем hostage
   *[other] нет заложника
}
format-buried-ground = { $ground ->
    [crate] на ящике, а он непроходим, как стена
    [gate] в закрытых воротах, а они непроходимы, как стена
   *[wall] на стене
}
format-buried-mark = { $mark ->
    [start] старт в клетке { $cell } стоит { format-buried-ground }, поэтому пути из него нет
   *[hostage] заложник в клетке { $cell } стоит { format-buried-ground }, поэтому пути к нему нет
}
format-second-start = второй старт в клетке { $cell }; у каждого персонажа он один, и первый уже есть в клетке { $first }
format-second-guard = второй стражник в клетке { $cell }; он может быть только один, и первый уже есть в клетке { $first }

format-symbol-space = «пробел»
format-symbol-tab = «табуляция» (её ширина неизвестна)
format-symbol-ellipsis = `…` (так текстовый редактор заменяет три точки)
format-symbol-times = { $symbol } (×{ $times })
format-also-has = { $why }; ещё в сетке есть { $symbols }
format-see-also = { $why }; см. также { $places }

format-fix-start-in-deck = Его можно задать в сцене: start = "ROW,COL"
format-fix-start = Его можно задать так: --start ROW,COL
format-fix-goal-in-deck = Его можно задать в сцене: goal = "ROW,COL"
format-fix-goal = Его можно задать так: --goal ROW,COL
format-fix-ends-in-deck = Или задайте в сцене `start` и `goal` в виде "ROW,COL"
format-fix-ends = Или задайте старт и цель, считая с 0: --start ROW,COL --goal ROW,COL
format-fix-walls-in-deck = Или укажите в сцене: legend = ["NAME=wall"]
format-fix-walls = Или укажите, что считать стенами: --legend NAME=wall
format-fix-symbols-in-deck = Укажите в сцене, что значит каждый символ: legend = { $legend }
format-fix-symbols = Укажите, что значит каждый символ: { $flags }
format-fix-roles = ROLE — это wall (стена), floor (пол), start (старт), hostage (заложник) или mud (грязь).
format-fix-reading = { $reading }: { $flags }
format-fix-see-reading = Чтобы увидеть вариант, преобразуйте файл в .maze командой `convert` с его флагами.

format-link-not-a-code = это не ссылка и не код Maze Rescue
format-link-newer = эта ссылка из более новой версии Maze Rescue; чтобы открыть её, обновите игру
format-link-too-large = для ссылки это слишком много; поделитесь файлом
format-link-damaged = ссылка обрезана или повреждена; скопируйте её заново целиком
format-link-too-many-searches = поисков в этой ссылке — { $found }, а рядом помещается не больше { $limit }
format-legend-not-an-entry = ожидается SYMBOL=ROLE, например X=wall
format-unknown-role = найдено `{ $role }`; { $why }
format-bad-value = найдено { $found }; { $why }
format-misspelt-key = неизвестный ключ { $key }; может быть, `{ $near }`?
format-unknown-key = неизвестный ключ { $key }; есть такие ключи: { $keys }
format-repeated-key = ключ `{ $key }` указан дважды, с разными значениями
format-not-a-whole-number = найдено { $found }; ожидается целое число
format-unknown-extension = ожидается имя с окончанием .maze, .txt, .csv, .png, .map или .tmx
format-too-many-cells-to-write = слишком много клеток для карты Tiled; предел на все слои — { $most }
format-too-many-hostages-to-write = слишком много заложников для карты Tiled; предел — { $most }
format-is-a-graph = это граф, а не лабиринт; его принимают `solve`, `compare`, `render` и `grade`
format-end-is-no-cell = файл читается как лабиринт, а в нём { $mark ->
    [start] старт
   *[goal] цель
} не может быть { $typed }: { $why }; для графа укажите --format
format-directed-maze = файл читается как лабиринт, а он не бывает ориентированным; для списка рёбер добавьте --format edges
format-link-holds-a-pack = в этой ссылке набор, а не один лабиринт; её открывают `play` и `check`
format-link-holds-a-deck = в этой ссылке презентация, а не один лабиринт; её показывает `talk`
