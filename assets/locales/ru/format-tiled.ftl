### Model-translated.

tiled-entities = в файле Tiled не должно быть XML-сущностей
tiled-broken-xml = ошибка в XML: { $why }
tiled-broken-json = ошибка в JSON: { $why }
tiled-no-json-object = ожидается объект JSON
tiled-too-deep = глубина вложенности { $tag ->
    [group] групп
   *[other] частей файла
} больше { $most }
tiled-too-large = карта слишком велика; наибольшее число { $of ->
    [items] тегов и атрибутов в файле
    [files] других файлов (общим объёмом до 256 МиБ)
    [layers] слоёв
    [cells] клеток во всех слоях
   *[tiles] разных плиток
} — { $limit }
tiled-too-many-objects = карта слишком велика; объекты покрывают её слишком много раз

tiled-infinite = бесконечные карты не читаются; снимите флажок «Бесконечная» в меню «Карта > Параметры карты»
tiled-not-orthogonal = карты вида { $found } не читаются; ожидается ортогональная
tiled-is-tileset = это набор тайлов; ожидается карта, которая его использует
tiled-expected-root = ожидается { $tag ->
    [tileset] набор тайлов
    [template] шаблон
   *[map] карта
} Tiled
tiled-unreadable-part = не удаётся прочитать { $tag ->
    [tileset] набор тайлов
   *[template] шаблон
}, на который ссылается этот файл
tiled-not-positive = ожидается положительное значение `{ $key }`
tiled-not-a-number = в `{ $key }` стоит { $found }; ожидается число
tiled-bad-points = ожидаются точки в виде x,y
tiled-no-object = ожидается объект
tiled-object-outside = объект { $id } в клетке { $cell } находится вне лабиринта: в нём { format-rows-and-columns }, счёт с 0
tiled-undefined-tile = у одной из плиток `{ $property }` равно `{ $symbol }`; ожидается встроенная буква или свойство карты `tile { $symbol }` с описанием плитки


tiled-layer-size = значение `{ $key }` у этого слоя должно быть как у карты: { $side }
tiled-bad-tile-number = в этом слое стоит { $found }; ожидается номер плитки
tiled-not-unpacked = не удаётся распаковать этот слой: { $why }
tiled-unknown-encoding = этот слой должен храниться как CSV, Base64 или XML
tiled-unknown-compression = ожидается сжатие zlib, gzip или zstd
tiled-too-many-tiles = в этом слое слишком много плиток; ожидается по одной на клетку, всего { $cells }
tiled-too-few-tiles = в этом слое { $found ->
    [one] { $found } плитка
    [few] { $found } плитки
   *[many] { $found } плиток
}; ожидается по одной на клетку, всего { $cells }


tiled-no-walls = стены не отмечены. { $contents } Чтобы отметить стены, назовите их слой `walls` или задайте их плиткам свойство `collides` со значением true
tiled-unknown-name = в легенде указано { $name }, но на этой карте ничто так не называется. { $contents }
tiled-name-and-number = в легенде указано { $name }, а здесь это и имя, и номер плитки; измените имя. { $contents }
tiled-contents = { $of ->
    [layers] Слои
    [classes] Классы и свойства плиток
    [numbers] Номера плиток (0 — пустая клетка)
   *[objects] Объекты
}: { $names }.
tiled-name-count = { $name } ({ $count })
tiled-and-others = { $first } и другие


tiled-more-walls = стены могут быть ещё и в { $names }
tiled-are-walls = { $names } — стены
tiled-left-out = без { $names }

tiled-layer-moved = один из слоёв сдвинут, и часть его плиток лежит за краем карты
tiled-whole-layer = лабиринт включает весь слой
tiled-map-edge = лабиринт кончается у края карты

tiled-empty-cells = в легенде указан пол, а в некоторых клетках нет плитки
tiled-empty-walls = пустые клетки — стены
tiled-empty-floor = пустые клетки — пол
