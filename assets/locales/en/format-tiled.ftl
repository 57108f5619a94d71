### Reading a map from the Tiled editor. A mistake follows the file's name.

tiled-entities = expected no XML entities in a Tiled file
tiled-broken-xml = the XML is broken: { $why }
tiled-broken-json = the JSON is broken: { $why }
tiled-no-json-object = expected a JSON object
tiled-too-deep = { $tag ->
    [group] groups
   *[other] the file's parts
} are nested over { $most } deep
tiled-too-large = the map is too large; the limit is { $limit } { $of ->
    [items] tags and attributes in a file
    [files] other files, of 256 MiB in all
    [layers] layers
    [cells] cells in all its layers
   *[tiles] different tiles
}
tiled-too-many-objects = the map is too large; its objects cover it too many times over

tiled-infinite = infinite maps are not read; untick Infinite in Map > Map Properties
tiled-not-orthogonal = { $found } maps are not read; expected an orthogonal one
tiled-is-tileset = this is a tileset; expected a map that uses it
tiled-expected-root = expected a Tiled { $tag ->
    [tileset] tileset
    [template] template
   *[map] map
}
tiled-unreadable-part = a { $tag ->
    [tileset] tileset
   *[template] template
} that this file uses cannot be read
tiled-not-positive = expected a positive `{ $key }`
tiled-not-a-number = found { $found } as `{ $key }`; expected a number
tiled-bad-points = expected points as x,y
tiled-no-object = expected an object
tiled-object-outside = object { $id }, at { $cell }, is outside the maze, which has { format-rows-and-columns }, counted from 0
tiled-undefined-tile = a tile's `{ $property }` is `{ $symbol }`; expected a built-in letter, or a map property `tile { $symbol }` with its traits

## Layers

tiled-layer-size = expected this layer's { $key } to be the map's, { $side }
tiled-bad-tile-number = found { $found } in this layer; expected a tile's number
tiled-not-unpacked = this layer cannot be unpacked: { $why }
tiled-unknown-encoding = expected this layer to be stored as CSV, Base64 or XML
tiled-unknown-compression = expected zlib, gzip or zstd compression
tiled-too-many-tiles = this layer has too many tiles; expected one for each of { $cells ->
    [one] { $cells } cell
   *[other] { $cells } cells
}
tiled-too-few-tiles = this layer has { $found ->
    [one] { $found } tile
   *[other] { $found } tiles
}; expected one for each of { $cells ->
    [one] { $cells } cell
   *[other] { $cells } cells
}

## Which tiles are walls

# $contents is some tiled-contents sentences.
tiled-no-walls = no walls are marked. { $contents } To mark walls, name their layer `walls`, or give their tiles the property `collides` with the value true
tiled-unknown-name = the legend names { $name }, which nothing in this map is called. { $contents }
tiled-name-and-number = the legend names { $name }, which is both a name and a tile's number here; change the name. { $contents }
tiled-contents = { $of ->
    [layers] Layers
    [classes] Classes and properties of tiles
    [numbers] Tile numbers, with 0 for an empty cell
   *[objects] Objects
}: { $names }.
tiled-name-count = { $name } ({ $count })
tiled-and-others = { $first } and others

## Why the reading is in doubt, and then the readings to choose from

# $names lists layers.
tiled-more-walls = there may be more walls in { $names }
tiled-are-walls = { $names } { $count ->
    [one] is
   *[other] are
} walls
tiled-left-out = { $names } { $count ->
    [one] is
   *[other] are
} left out

tiled-layer-moved = a layer is moved, and some of its tiles lie outside the map
tiled-whole-layer = the maze holds the whole layer
tiled-map-edge = the maze ends at the map's edge

tiled-empty-cells = the legend names the floor, and some cells have no tile
tiled-empty-walls = empty cells are walls
tiled-empty-floor = empty cells are floor
