### Model-translated.

format-severity = { $severity ->
    [warning] aviso
   *[error] error
}

format-unreadable = no se puede leer: { $why }
format-input-too-large = la entrada es demasiado grande; el límite es { $limit }
format-not-utf8 = este carácter no es UTF-8; abre el archivo en el programa que lo creó y elige UTF-8 en Guardar como
format-more-errors = hay más errores de los que se muestran

format-unexpected = se encontró { $found }; se esperaba: { $expected }
format-in-line = en { $line }: { $why }
format-uneven-row = esta fila tiene { $cells ->
    [one] { $cells } casilla
   *[other] { $cells } casillas
}; { $source ->
    [first-row] debería tener { $usual }, como la primera
    [other-rows] debería tener { $usual }, como las demás
    [stated-size] debería tener { $usual }, como indica el tamaño
   *[unnamed] debería tener { $usual }
}
format-no-grid = aquí no hay ningún laberinto; se esperaba una cuadrícula
format-no-cells = el laberinto no tiene casillas; se esperaba al menos una
format-too-large = el laberinto es demasiado grande; el límite es de 16.384 casillas por lado
format-too-large-for-window = el laberinto es demasiado grande; el límite es de 4096 casillas por lado en una ventana y de 16.384 en la línea de comandos

format-rows-and-columns = { $rows ->
    [one] { $rows } fila
   *[other] { $rows } filas
} y { $cols ->
    [one] { $cols } columna
   *[other] { $cols } columnas
}
format-given-end-outside = { $mark ->
    [start] el inicio
   *[goal] la meta
} en { $cell } está fuera del laberinto, que tiene { format-rows-and-columns }, contadas desde 0
format-written-end-outside = { $mark ->
    [start] el inicio
   *[goal] la meta
} está fuera del laberinto, que tiene { format-rows-and-columns }, contadas desde 1
format-cell-outside = esta casilla está fuera del laberinto, que tiene { format-rows-and-columns }, contadas desde 0
format-no-start = { $format ->
    [hex] no hay inicio; se esperaba su x,y tras una línea vacía
    [json] no hay inicio; se esperaba `start` en el JSON
    [text] no hay inicio; se esperaba una S
    [pacman] no hay inicio; se esperaba una P
    [micromouse] no hay inicio; se esperaba una S
    [png] no hay inicio; se esperaba una marca verde o una abertura en el borde
    [tiled] no hay inicio; se esperaba un objeto llamado start
   *[other] no hay inicio
}
format-no-hostage = { $format ->
    [hex] no hay rehén; se esperaba su x,y tras el del inicio
    [json] no hay rehén; se esperaba `goal`, `end` o `exit` en el JSON
    [text] no hay rehén; se esperaba una H
    [pacman] no hay rehén; se esperaba un punto
    [micromouse] no hay rehén; se esperaba una G
    [png] no hay rehén; se esperaba una marca roja o una abertura en el borde aparte del inicio
    [tiled] no hay rehén; se esperaba un objeto llamado hostage
   *[other] no hay rehén
}
format-buried-ground = { $ground ->
    [crate] una caja, que bloquea como un muro
    [gate] una puerta cerrada, que bloquea como un muro
   *[wall] un muro
}
format-buried-mark = { $mark ->
    [start] el inicio en { $cell } está sobre { format-buried-ground }, así que ninguna ruta sale de él
   *[hostage] el rehén en { $cell } está sobre { format-buried-ground }, así que ninguna ruta llega a él
}
format-second-start = un segundo inicio, en { $cell }; se esperaba uno por personaje, y el primero está en { $first }
format-second-guard = un segundo guardia, en { $cell }; se esperaba uno como máximo, y el primero está en { $first }

format-symbol-space = un espacio
format-symbol-tab = un tabulador, de ancho desconocido
format-symbol-ellipsis = `…`, que un procesador de textos forma con tres puntos
format-symbol-times = { $symbol } (×{ $times })
format-also-has = { $why }; también tiene { $symbols }
format-see-also = { $why }; mira también { $places }

format-fix-start-in-deck = La escena puede indicarlo: start = "ROW,COL"
format-fix-start = Puedes indicarlo con --start ROW,COL
format-fix-goal-in-deck = La escena puede indicarlo: goal = "ROW,COL"
format-fix-goal = Puedes indicarlo con --goal ROW,COL
format-fix-ends-in-deck = O dale a la escena un `start` y un `goal`, como "ROW,COL"
format-fix-ends = O indica los dos extremos, desde 0: --start ROW,COL --goal ROW,COL
format-fix-walls-in-deck = O indícalo en la escena: legend = ["NAME=wall"]
format-fix-walls = O indica cuáles son: --legend NAME=wall
format-fix-symbols-in-deck = Indica en la escena qué es cada uno: legend = { $legend }
format-fix-symbols = Indica qué es cada uno: { $flags }
format-fix-roles = ROLE es wall (muro), floor (suelo), start (inicio), hostage (rehén) o mud (barro).
format-fix-reading = { $reading }: { $flags }
format-fix-see-reading = Para ver una lectura, pasa el archivo a .maze con `convert` y sus opciones.

format-link-not-a-code = esto no es un enlace ni un código de Maze Rescue
format-link-newer = este enlace es de un Maze Rescue más nuevo; actualiza el juego para abrirlo
format-link-too-large = esto es demasiado grande para un enlace; comparte el archivo
format-link-damaged = este enlace está cortado o dañado; vuelve a copiarlo entero
format-link-too-many-searches = este enlace compara { $found } búsquedas, y caben como máximo { $limit } a la vez
format-legend-not-an-entry = se esperaba SYMBOL=ROLE, como X=wall
format-unknown-role = se encontró `{ $role }`; { $why }
format-bad-value = se encontró { $found }; { $why }
format-misspelt-key = clave desconocida { $key }; ¿querías decir `{ $near }`?
format-unknown-key = clave desconocida { $key }; las claves son { $keys }
format-repeated-key = `{ $key }` aparece dos veces, con valores distintos
format-not-a-whole-number = se encontró { $found }; se esperaba un número entero
format-unknown-extension = se esperaba un nombre terminado en .maze, .txt, .csv, .png, .map o .tmx
format-too-many-cells-to-write = un mapa de Tiled admite como máximo { $most } casillas entre todas sus capas
format-too-many-hostages-to-write = un mapa de Tiled admite como máximo { $most } rehenes
format-is-a-graph = esto es un grafo, no un laberinto; lo aceptan `solve`, `compare`, `render` y `grade`
format-end-is-no-cell = esto se lee como un laberinto, donde { $mark ->
    [start] el inicio
   *[goal] la meta
} no puede ser { $typed }: { $why }; si es un grafo, indica su --format
format-directed-maze = esto se lee como un laberinto, que no puede ser dirigido; si es una lista de aristas, añade --format edges
format-link-holds-a-pack = este enlace contiene un paquete, no un solo laberinto; lo abren `play` y `check`
format-link-holds-a-deck = este enlace contiene una presentación, no un solo laberinto; la muestra `talk`
