### Model-translated.

skin-file-too-large = такой файл может занимать не больше { $most } КиБ
skin-at-line = строка { $line }: { $why }
skin-bad-colour = ожидается цвет, например "#80a0ff"
skin-place-not-utf8 = значение `place` записано не в UTF-8; сохраните файл в UTF-8
skin-too-many-tiles = число изображений плиток в скине не может превышать { $most }


skin-incomplete-wav = ожидается неповреждённый WAV-файл
skin-unsupported-wav = ожидается несжатый WAV-файл разрядностью до 32 бит: { $why }
skin-sound-too-long = звук может длиться не больше { $most } с
skin-score-too-large = файл больше { $most } КиБ
skin-out-of-range = { $what ->
    [voices] число голосов
    [length] время одного повтора в секундах
    [notes] число сыгранных нот
    [seconds] общее время всех нот в секундах
   *[key] значение `{ $what }`
} должно быть от { $min } до { $max }, а не { $found }
skin-in-voice = голос { $number }: { $why }
skin-uneven-voice = его длина в долях ({ $beats }) не укладывается целое число раз в длину самого долгого голоса ({ $longest })
skin-nothing-to-hold = перед первым `-` нет ноты, которую можно продлить
skin-unknown-note = { $word } — не нота и не аккорд от C2 до C7, вроде F#4 или Bb3+D4
skin-no-notes = в `notes` пусто


skin-art-bad-svg = это не SVG, или он повреждён: { $why }
skin-art-bad-png = это не изображение PNG, или оно повреждено: { $why }
skin-art-bad-picture = ожидается неповреждённое изображение PNG, JPEG, GIF или WebP
skin-art-too-large = сторона изображения здесь не может быть больше { $most } пикс.
skin-art-names-a-file = рисунок ссылается на другой файл, а должен содержать все свои части сам
skin-art-effects = в SVG скина не может быть фильтров, узоров и маркеров; экспортируйте рисунок в PNG
skin-art-too-complex = слишком много деталей; экспортируйте рисунок в PNG
skin-art-too-many-shapes = слишком много деталей: фигур больше { $most }; экспортируйте рисунок в PNG
skin-art-too-deep = глубина вложенности элементов больше { $most }, или они ссылаются друг на друга по кругу
skin-art-out-of-range = одна из координат или один из размеров слишком велики или слишком малы для отрисовки; экспортируйте рисунок в PNG
skin-art-not-utf8 = текст записан не в UTF-8; сохраните файл в UTF-8
skin-art-missing-glyph = символа { $letter } нет ни в одном шрифте игры, и его не нарисовать; экспортируйте рисунок в PNG
skin-art-filter = один из фильтров не удаётся отрисовать; экспортируйте рисунок в PNG
skin-art-html = HTML внутри `foreignObject` не удаётся отрисовать; экспортируйте рисунок в PNG
skin-art-function = `{ $name }()` в свойстве `{ $property }` не удаётся отрисовать; экспортируйте рисунок в PNG
