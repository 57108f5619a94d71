### Model-translated.

format-expected-tile = плитка, одна из # . S P R H ^ o 1 2 3 X Y Z ! ~
format-key-without-colon = ожидается `key: value` и строка --- под ключами
format-keys-not-closed = между ключами и сеткой ожидается строка ---
format-not-a-key = над --- ожидается `key: value`
format-later-key-counts = ключ `{ $key }` указан дважды, действует этот
format-wrong-size = в сетке { format-rows-and-columns }; ожидается размер `{ $size }`
format-not-a-tiles-table = ожидается `[tiles]`, а под ним строки вида `"%" = "becomes ^"`
format-too-many-pack-tiles = в наборе слишком много плиток; предел — { $most }

format-expected-digit = 0 (пол), 1 (стена) или 2 (заложник)
format-expected-number = число
format-empty-cell = пустая клетка; ожидается 0 (пол), 1 (стена) или 2 (заложник)
format-too-few-cells = в сетке всего { $cells ->
    [one] { $cells } клетка
    [few] { $cells } клетки
   *[many] { $cells } клеток
}; при размере { $height } на { $width } ожидается { $area }
format-too-many-cells = слишком много клеток; при размере { $height } на { $width } ожидается { $area }, а дальше разве что `startRow startCol goalRow goalCol`

format-too-few-rows = в сетке всего { $rows ->
    [one] { $rows } строка
    [few] { $rows } строки
   *[many] { $rows } строк
}; ожидается { $height }
format-too-many-rows = слишком много строк; ожидается { $height }
format-not-a-map-header = ожидаются строки `type octile`, `height N`, `width N` и `map`
format-no-scenarios = здесь нет сценариев
format-not-a-scenario = ожидается `bucket map width height startX startY goalX goalY length`
format-scenario-for-another-map = это сценарий для другой карты; ожидается ширина { $width } и высота { $height }
format-not-an-edit = ожидается `wall`, `floor`, `start` или `goal`, а затем клетка, например `wall 3,8`

format-side = { $side ->
    [north] с севера
    [east] с востока
    [south] с юга
   *[west] с запада
}
format-wall-only-here = у этой клетки есть стена { format-side }, а у соседней с той стороны её нет; они должны совпадать
format-wall-only-there = у этой клетки нет стены { format-side }, а у соседней с той стороны она есть; они должны совпадать
format-expected-hex-digit = шестнадцатеричная цифра
format-not-a-hex-end = ожидается x,y от 0,0 до { $last }
format-no-top-border = ожидается верхняя рамка вида o---o---o
format-uneven-posts = столбики должны стоять через равные промежутки, и один — в конце
format-no-bottom-border = ожидается последняя строка столбиков вида o---o---o
format-past-top-border = это выходит за верхнюю рамку лабиринта
format-expected-micromouse = столбик, стена, S, G или E
format-expected-post = столбик
format-expected-dashes = --- или пробелы
format-expected-bar = | или пробел
format-expected-mark = S, G или пробелы
format-no-pyamaze-heading = ожидается заголовок cell,E,W,N,S
format-cells-missing = клеток до { $last } в файле { $found } из { $area }; ожидается по строке на каждую
format-repeated-cell = для этой клетки строка уже есть; ожидается по одной на каждую
format-expected-pyamaze-cell = клетка вида "(1, 1)", считая с 1
format-expected-open-side = 1 для открытой стороны или 0

format-is-binary = это не текст и не картинка PNG, JPEG, BMP, GIF, WebP или PGM; если это текст, сохраните его в UTF-8
format-is-workbook = это книга электронных таблиц или архив; сохраните лист с лабиринтом как CSV
format-is-other-picture = картинка такого вида не читается; экспортируйте её в PNG
format-is-matlab = это файл MATLAB; сохраните сетку вызовом writematrix(maze, 'maze.csv')
format-is-pdf = это PDF; экспортируйте его страницу в PNG
format-is-gzip = это архив gzip; сначала распакуйте его
format-is-rich-text = это форматированный текст; сохраните лабиринт как обычный текст
format-is-numpy = это массив NumPy; сохраните его как текст вызовом numpy.savetxt('maze.txt', maze, fmt='%d')
format-is-pickle = это файл pickle из Python; сохраните сетку как JSON вызовом json.dump
format-is-document = это документ текстового редактора; сохраните лабиринт как обычный текст
format-is-markdown = это блок Markdown; уберите две строки { format-markdown-fence } вокруг лабиринта
format-is-web-page = это веб-страница; сохраните сам лабиринт как текст или картинку
format-is-svg = это рисунок SVG, в нём нет клеток; экспортируйте его в PNG
format-is-ldtk = это проект LDtk, такие не читаются; экспортируйте уровень как карту Tiled или CSV
format-markdown-fence = ```
