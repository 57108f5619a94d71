### Model-translated.

tiled-entities = no se esperaban entidades XML en un archivo de Tiled
tiled-broken-xml = el XML está mal formado: { $why }
tiled-broken-json = el JSON está mal formado: { $why }
tiled-no-json-object = se esperaba un objeto JSON
tiled-too-deep = { $tag ->
    [group] los grupos
   *[other] las partes del archivo
} se anidan más de { $most } niveles
tiled-too-large = el mapa es demasiado grande; el límite es de { $limit } { $of ->
    [items] etiquetas y atributos por archivo
    [files] archivos más, con 256 MiB en total
    [layers] capas
    [cells] casillas entre todas sus capas
   *[tiles] piezas distintas
}
tiled-too-many-objects = el mapa es demasiado grande; sus objetos lo cubren demasiadas veces

tiled-infinite = los mapas infinitos no se leen; desmarca Infinito en Mapa > Atributos del mapa
tiled-not-orthogonal = los mapas de tipo { $found } no se leen; se esperaba uno ortogonal
tiled-is-tileset = esto es un conjunto de patrones; se esperaba un mapa que lo use
tiled-expected-root = se esperaba { $tag ->
    [tileset] un conjunto de patrones
    [template] una plantilla
   *[map] un mapa
} de Tiled
tiled-unreadable-part = no se puede leer { $tag ->
    [tileset] un conjunto de patrones
   *[template] una plantilla
} que usa este archivo
tiled-not-positive = se esperaba un valor positivo en `{ $key }`
tiled-not-a-number = se encontró { $found } como `{ $key }`; se esperaba un número
tiled-bad-points = se esperaban puntos con la forma x,y
tiled-no-object = se esperaba un objeto
tiled-object-outside = el objeto { $id }, en { $cell }, está fuera del laberinto, que tiene { format-rows-and-columns }, contadas desde 0
tiled-undefined-tile = el `{ $property }` de una pieza es `{ $symbol }`; se esperaba una letra predefinida, o una propiedad del mapa `tile { $symbol }` con sus rasgos


tiled-layer-size = se esperaba que el `{ $key }` de esta capa fuera el del mapa, { $side }
tiled-bad-tile-number = se encontró { $found } en esta capa; se esperaba el número de una pieza
tiled-not-unpacked = esta capa no se puede descomprimir: { $why }
tiled-unknown-encoding = se esperaba que esta capa estuviera guardada como CSV, Base64 o XML
tiled-unknown-compression = se esperaba compresión zlib, gzip o zstd
tiled-too-many-tiles = esta capa tiene demasiadas piezas; se esperaba una por casilla, { $cells } en total
tiled-too-few-tiles = esta capa tiene { $found ->
    [one] { $found } pieza
   *[other] { $found } piezas
}; se esperaba una por casilla, { $cells } en total


tiled-no-walls = no hay muros marcados. { $contents } Para marcar los muros, llama `walls` a su capa, o da a sus piezas la propiedad `collides` con el valor true
tiled-unknown-name = la leyenda nombra { $name }, pero nada en este mapa se llama así. { $contents }
tiled-name-and-number = la leyenda nombra { $name }, que aquí es a la vez un nombre y el número de una pieza; cambia el nombre. { $contents }
tiled-contents = { $of ->
    [layers] Capas
    [classes] Clases y propiedades de las piezas
    [numbers] Números de pieza, con 0 para una casilla vacía
   *[objects] Objetos
}: { $names }.
tiled-name-count = { $name } ({ $count })
tiled-and-others = { $first } y más


tiled-more-walls = puede haber más muros en { $names }
tiled-are-walls = { $names } { $count ->
    [one] contiene
   *[other] contienen
} muros
tiled-left-out = { $names } se { $count ->
    [one] omite
   *[other] omiten
}

tiled-layer-moved = una capa está desplazada, y algunas de sus piezas quedan fuera del mapa
tiled-whole-layer = el laberinto abarca toda la capa
tiled-map-edge = el laberinto termina en el borde del mapa

tiled-empty-cells = la leyenda nombra el suelo, y algunas casillas no tienen pieza
tiled-empty-walls = las casillas vacías son muros
tiled-empty-floor = las casillas vacías son suelo
