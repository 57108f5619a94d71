### Model-translated.

deck-too-large = una presentación ocupa como máximo { $most } MiB, con los archivos que contiene
deck-not-toml = la presentación tiene un error
deck-no-scenes = una presentación necesita al menos una [[scene]]
deck-too-many-cells = la presentación es demasiado grande: sus escenas suman como máximo 4.194.304 casillas
deck-maze-too-large = { $size } es demasiado grande: el laberinto de una escena tiene como máximo 1024 casillas por lado
deck-outside-maze = { $cell } queda fuera del laberinto, que tiene { $rows ->
    [one] { $rows } fila
   *[other] { $rows } filas
} y { $cols ->
    [one] { $cols } columna
   *[other] { $cols } columnas
}
deck-no-maze = ninguna escena anterior tiene laberinto, así que esta necesita `maze`, `graph`, `file` o `generate`
deck-two-mazes = una escena admite solo una de las claves `maze`, `graph`, `file` y `generate`
deck-maze-and-picture = una escena tiene un laberinto o una imagen, pero no ambos
deck-nothing-to-play = una escena que se juega tiene un laberinto y no tiene `exercise`
deck-cannot-melt = solo se convierte en grafo un laberinto con 1000 casillas libres como máximo y con el inicio en una de ellas
deck-nothing-to-overlay = `overlay` necesita un grafo o una pausa con `melt`; `edges` y `order` necesitan además "dfs"
deck-exercise-with-searches = un ejercicio ya dice cómo buscar, así que su escena no lleva `algorithms`, `order`, `stop`, `estimate` ni `pauses`
deck-search-twice = { $search } ya está en esta escena
deck-too-many-searches = una escena muestra como máximo { $most } búsquedas
deck-panel-without-searches = un panel necesita `algorithms` en su escena
deck-pause-without-searches = una escena sin `algorithms` solo puede hacer pausa en "start"
deck-pause-out-of-order = esta pausa llega antes en la búsqueda que la pausa anterior
deck-unknown-pause = se esperaba "start", "step N", "ring N", "end" o "route"
deck-speed-out-of-range = se esperaban de 0.1 a 1000000 pasos por segundo
deck-nothing-to-link = esta escena no tiene un laberinto al que enlazar; da una dirección a `qr`
deck-link-too-long = este enlace tiene { $length } caracteres, y un código legible desde toda la sala admite como máximo { $most }
deck-damaged-file = el `base64` de este archivo está dañado
deck-file-not-embedded = no está en la presentación; `maze-rescue convert DECK whole.toml` lo incluye
deck-in-maze = en este laberinto: { $why }
deck-in-picture = en esta imagen: { $why }
deck-is-a-translation = esto es una traducción; indica la presentación o el paquete al que acompaña
deck-translation-differs = un texto traducido lleva los mismos clics que su original y nombra la misma imagen

deck-no-route-yet = aún sin ruta
deck-lone-brace = esta llave no tiene pareja; escríbela dos veces para mostrarla
deck-no-placeholder = se esperaba un marcador como { "{" }bfs.visited{ "}" } o { "{" }verdict{ "}" }; para mostrar una llave, escríbela dos veces
deck-before-the-dot = antes del punto: { $expected }
deck-after-the-dot = después del punto: { $expected }
deck-missing-search = { $placeholder } necesita "{ $search }" en los `algorithms` de esta escena
deck-no-searches = { $placeholder } necesita `algorithms`
deck-unknown-condition = se esperaba "route", "no route", "unchanged" o una afirmación como "dfs.steps > bfs.steps"
deck-condition-needs-search = esto necesita "{ $search }" en los `algorithms` de la escena
deck-no-otherwise = `when` necesita un `otherwise`

deck-picture-too-large = el archivo de una imagen ocupa como máximo 16 MiB
deck-picture-side-too-long = una imagen tiene como máximo 8192 píxeles por lado
deck-too-many-pixels = las imágenes de una presentación suman como máximo 67 millones de píxeles
deck-picture-unreadable = no se puede leer: { $why }
deck-picture-not-svg = se esperaba un PNG, un JPEG o un SVG; leída como SVG: { $why }
deck-picture-empty = no tiene píxeles
