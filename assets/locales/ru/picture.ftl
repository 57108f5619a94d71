### Model-translated.

picture-not-a-size = ожидается ШИРИНА или ШИРИНАxВЫСОТА в пикселях, например 1920x1080
picture-size-out-of-range = сторона изображения — от 128 до 8192 пикселей
picture-gif-too-large = сторона GIF — не больше 2048 пикселей
picture-no-place-for-tables = для таблицы нужен PNG, SVG или PDF и --size без высоты
picture-tables-too-tall = таблицы выйдут выше 8192 пикселей; уменьшите --size или выберите SVG
picture-too-many-cells = { $size } на { $panes ->
    [one] { $panes } панели
    [few] { $panes } панелях
   *[many] { $panes } панелях
} не нарисовать: общий предел — { $most ->
    [one] { $most } клетка
    [few] { $most } клетки
   *[many] { $most } клеток
}
picture-attempt-too-large = ходы рисуются на уровне не больше { $most ->
    [one] { $most } клетки
    [few] { $most } клеток
   *[many] { $most } клеток
}
picture-too-many-turns = GIF показывает не больше { $most ->
    [one] { $most } хода
    [few] { $most } ходов
   *[many] { $most } ходов
}
picture-empty-page = у страницы нет размера
picture-pdf-failed = не удаётся создать PDF: { $why }
picture-pdf-in-browser = PDF создаётся в командной строке

picture-turn = Ход { $turn }
picture-won = Победа за { count-turns }
picture-last-turn = Ход { $turn }. { $ending }.
