### Model-translated.

format-expected-tile = una pieza de entre # . S P R H ^ o 1 2 3 X Y Z ! ~
format-key-without-colon = se esperaba `key: value`, y una línea con --- bajo las claves
format-keys-not-closed = se esperaba una línea con --- entre las claves y la cuadrícula
format-not-a-key = se esperaba `key: value` encima de ---
format-later-key-counts = `{ $key }` aparece dos veces, y vale esta
format-wrong-size = la cuadrícula tiene { format-rows-and-columns }; se esperaba el tamaño `{ $size }`
format-not-a-tiles-table = se esperaba `[tiles]` y, debajo, líneas como `"%" = "becomes ^"`
format-too-many-pack-tiles = un paquete tiene como máximo { $most } piezas

format-expected-digit = 0 (suelo), 1 (muro) o 2 (rehén)
format-expected-number = un número
format-empty-cell = una casilla vacía; se esperaba 0 para suelo, 1 para muro o 2 para un rehén
format-too-few-cells = la cuadrícula termina tras { $cells ->
    [one] { $cells } casilla
   *[other] { $cells } casillas
}; con un tamaño de { $height } por { $width } debería tener { $area }
format-too-many-cells = demasiadas casillas; con un tamaño de { $height } por { $width } debería haber { $area } y, después, a lo sumo `startRow startCol goalRow goalCol`

format-too-few-rows = la cuadrícula termina tras { $rows ->
    [one] { $rows } fila
   *[other] { $rows } filas
}; debería tener { $height }
format-too-many-rows = demasiadas filas; debería haber { $height }
format-not-a-map-header = se esperaban las líneas `type octile`, `height N`, `width N` y `map`
format-no-scenarios = aquí no hay escenarios
format-not-a-scenario = se esperaba `bucket map width height startX startY goalX goalY length`
format-scenario-for-another-map = esto es de otro mapa; se esperaba un ancho de { $width } y un alto de { $height }
format-not-an-edit = se esperaba `wall`, `floor`, `start` o `goal`, y luego una casilla, como en `wall 3,8`

format-side = { $side ->
    [north] al norte
    [east] al este
    [south] al sur
   *[west] al oeste
}
format-wall-only-here = esta casilla tiene un muro { format-side }, pero su vecina de ese lado no; deberían coincidir
format-wall-only-there = esta casilla no tiene muro { format-side }, pero su vecina de ese lado sí; deberían coincidir
format-expected-hex-digit = un dígito hexadecimal
format-not-a-hex-end = se esperaba x,y de 0,0 a { $last }
format-no-top-border = se esperaba un borde superior como o---o---o
format-uneven-posts = se esperaban postes a igual distancia, y uno al final
format-no-bottom-border = se esperaba una última línea de postes, como o---o---o
format-past-top-border = esto queda fuera del borde superior del laberinto
format-expected-micromouse = postes, muros, S, G o E
format-expected-post = un poste
format-expected-dashes = --- o espacios
format-expected-bar = | o un espacio
format-expected-mark = S, G o espacios
format-no-pyamaze-heading = se esperaba el encabezado cell,E,W,N,S
format-cells-missing = el archivo tiene { $found } de las { $area } casillas hasta { $last }; se esperaba una línea para cada una
format-repeated-cell = esta casilla ya tiene una línea; se esperaba una por casilla
format-expected-pyamaze-cell = una casilla como "(1, 1)", contada desde 1
format-expected-open-side = 1 para un lado abierto, o 0

format-is-binary = esto no es texto ni una imagen PNG, JPEG, BMP, GIF, WebP o PGM; si es texto, guárdalo como UTF-8
format-is-workbook = esto es un libro de cálculo o un archivo comprimido; guarda la hoja del laberinto como CSV
format-is-other-picture = este tipo de imagen no se lee; expórtala como PNG
format-is-matlab = esto es un archivo de MATLAB; guarda la cuadrícula con writematrix(maze, 'maze.csv')
format-is-pdf = esto es un PDF; exporta su página como imagen PNG
format-is-gzip = esto es un archivo gzip; descomprímelo primero
format-is-rich-text = esto es texto enriquecido; guarda el laberinto como texto sin formato
format-is-numpy = esto es un array de NumPy; guárdalo como texto, con numpy.savetxt('maze.txt', maze, fmt='%d')
format-is-pickle = esto es un pickle de Python; guarda la cuadrícula como JSON, con json.dump
format-is-document = esto es un documento de un procesador de textos; guarda el laberinto como texto sin formato
format-is-markdown = esto es un bloque de Markdown; quita las dos líneas de { format-markdown-fence } que rodean el laberinto
format-is-web-page = esto es una página web; guarda solo el laberinto, como texto o como imagen
format-is-svg = esto es un dibujo SVG, que no tiene casillas; expórtalo como imagen PNG
format-is-ldtk = esto es un proyecto de LDtk, que no se lee; exporta el nivel como mapa de Tiled o como CSV
format-markdown-fence = ```
