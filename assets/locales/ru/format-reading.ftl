### Model-translated.

format-ask-which = { $cause }, поэтому файл можно прочитать { $ways } способами
format-read-both = { $first }, и { $second }
format-read-with-answer = { $reading } ({ $answer })
format-read-needs-legend = нужна легенда
format-read-needs-ends = нужны старт и цель
format-steps-and-moves = { count-steps }, { $moves ->
    [one] { $moves } переход
    [few] { $moves } перехода
   *[many] { $moves } переходов
}

format-ask-heading = числа в первой строке идут по порядку, как в заголовке
format-read-heading = это заголовок
format-ask-letter-in-row = в этой строке есть буква, но она похожа на строку сетки
format-ask-word-of-tiles = в этой строке слово, но все его буквы — плитки
format-read-first-row = это первая строка сетки
format-read-title = это название

format-ask-spacing = между всеми плитками стоят пробелы
format-read-spacing-left-out = эти пробелы — не клетки
format-read-spacing-is-floor = эти пробелы — пол
format-ask-empty-lines = в сетке есть пустые строки
format-read-empty-line-left-out = пустая строка не считается
format-read-empty-line-is-floor = пустая строка — это пол
format-ask-indent = каждая строка начинается с пробелов
format-read-indent-left-out = отступ не считается
format-read-indent-is-floor = отступ — это пол
format-ask-margin = пробелы делают сетку шире
format-read-margin-left-out = пробелы справа не считаются
format-read-margin-is-floor = пробелы справа — это пол
format-ask-outer-cells = в крайней строке или столбце только пустые клетки
format-read-outer-cells-are-floor = это пол
format-read-outer-cells-left-out = они вне лабиринта

format-ask-turned-size = указан размер { $height } на { $width }, а у сетки он { $width } на { $height }
format-read-columns-first = в размере сначала столбцы
format-read-rows-first = в размере сначала строки
format-ask-frame = старт не отмечен, а первая клетка входит в рамку
format-read-ends-in-frame = старт и цель — проёмы в рамке
format-read-ends-first-and-last = старт и цель — первая и последняя свободные клетки
format-read-ends-in-corners = старт и цель — в углах
format-ask-ends-in-text = похоже, текст рядом с сеткой задаёт старт и цель
format-read-row-and-column = пары в нём — (строка, столбец)
format-read-x-and-y = пары в нём — (x, y)
format-ask-several-mazes = это идёт после пустой строки и может быть другим лабиринтом; в файле ожидается один
format-read-one-maze = всё это один лабиринт
format-ask-one-is-floor = путь есть, только если 1 — это пол
format-read-digits = { $wall } — стена, а { $floor } — пол

format-ask-gap = старт или цель не отмечены, а в рамке есть проём
format-read-ends-in-gaps = старт и цель — проёмы
format-read-contest-ends = старт и цель — как на соревнованиях
format-ask-pacman = это похоже на поле Pacman, но в Pacman нет символа { $symbol }
format-read-dots-are-hostages = каждая точка — заложник
format-read-dots-are-floor = точки — это пол
format-ask-letters = значение { $letters } здесь может быть не таким, как в этой игре
format-read-letter = { $letter } — { $meaning ->
    [wall] стена
    [floor] пол
    [trap] ловушка
    [crate] ящик
    [plate] кнопка
    [gate] ворота
    [guard] стражник
   *[hostage] заложник
}
