### Model-translated.

deck-too-large = презентация вместе с её файлами занимает не больше { $most } МиБ
deck-not-toml = в презентации есть ошибка
deck-no-scenes = в презентации нужна хотя бы одна [[scene]]
deck-too-many-cells = презентация слишком велика: во всех её сценах может быть не больше 4 194 304 клеток
deck-maze-too-large = { $size } — слишком много: сторона лабиринта в сцене не больше 1024 клеток
deck-outside-maze = клетка { $cell } вне лабиринта: в нём { $rows ->
    [one] { $rows } строка
    [few] { $rows } строки
   *[many] { $rows } строк
} и { $cols ->
    [one] { $cols } столбец
    [few] { $cols } столбца
   *[many] { $cols } столбцов
}
deck-no-maze = в предыдущих сценах нет лабиринта, поэтому здесь нужен ключ `maze`, `graph`, `file` или `generate`
deck-two-mazes = в сцене может быть только один из ключей `maze`, `graph`, `file` и `generate`
deck-maze-and-picture = в сцене бывает либо лабиринт, либо картинка
deck-nothing-to-play = в сцене для игры должен быть лабиринт и не должно быть `exercise`
deck-cannot-melt = в граф превращается только лабиринт, где не больше 1000 свободных клеток и старт на одной из них
deck-nothing-to-overlay = для разметки нужен граф или пауза с `melt`; для `edges` и `order` нужен ещё и "dfs"
deck-exercise-with-searches = упражнение само задаёт поиск, поэтому в его сцене не бывает `algorithms`, `order`, `stop`, `estimate` и `pauses`
deck-search-twice = { $search } уже есть в этой сцене
deck-too-many-searches = поисков в сцене может быть не больше { $most }
deck-panel-without-searches = для панели в сцене нужен ключ `algorithms`
deck-pause-without-searches = в сцене без `algorithms` пауза возможна только на "start"
deck-pause-out-of-order = эта пауза наступает в поиске раньше предыдущей
deck-unknown-pause = ожидается "start", "step N", "ring N", "end" или "route"
deck-speed-out-of-range = ожидается от 0.1 до 1 000 000 шагов в секунду
deck-nothing-to-link = в этой сцене нет лабиринта для ссылки; укажите в `qr` адрес
deck-link-too-long = символов в этой ссылке: { $length }, а в коде, который читается из зала, их не больше { $most }
deck-damaged-file = `base64` этого файла повреждён
deck-file-not-embedded = его нет в презентации; команда `maze-rescue convert DECK whole.toml` встроит его
deck-in-maze = в этом лабиринте: { $why }
deck-in-picture = в этой картинке: { $why }
deck-is-a-translation = это перевод; укажите презентацию или набор, рядом с которым он лежит
deck-translation-differs = в переведённом тексте должно быть столько же щелчков и та же картинка, что в оригинале

deck-no-route-yet = пути пока нет
deck-lone-brace = у этой фигурной скобки нет пары; чтобы показать её, напишите её дважды
deck-no-placeholder = ожидается подстановка вроде { "{" }bfs.visited{ "}" } или { "{" }verdict{ "}" }; чтобы показать скобку, напишите её дважды
deck-before-the-dot = перед точкой: { $expected }
deck-after-the-dot = после точки: { $expected }
deck-missing-search = для { $placeholder } нужен "{ $search }" в `algorithms` этой сцены
deck-no-searches = для { $placeholder } нужен ключ `algorithms`
deck-unknown-condition = ожидается "route", "no route", "unchanged" или утверждение вроде "dfs.steps > bfs.steps"
deck-condition-needs-search = для этого нужен "{ $search }" в `algorithms` сцены
deck-no-otherwise = для `when` нужен `otherwise`

deck-picture-too-large = файл картинки занимает не больше 16 МиБ
deck-picture-side-too-long = сторона картинки не больше 8192 пикселей
deck-too-many-pixels = во всех картинках презентации не больше 67 миллионов пикселей
deck-picture-unreadable = её не удаётся прочитать: { $why }
deck-picture-not-svg = ожидается PNG, JPEG или SVG; при чтении как SVG: { $why }
deck-picture-empty = в ней нет пикселей
