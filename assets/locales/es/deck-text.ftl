### Model-translated.

deck-text-too-long = el texto de una escena tiene como máximo 20.000 bytes; repártelo entre varias
deck-text-broken-picture = esto no se lee como imagen; un nombre con espacios va entre < y >, como en ![un laberinto](<mi laberinto.png>)
deck-text-second-picture = una escena tiene una imagen como máximo
deck-text-remote-picture = las imágenes nunca se descargan; guárdala junto a la presentación y escribe su nombre
deck-text-highlights = se esperaban líneas que resaltar, como { "{" }1|2-3,5|all{ "}" }, de 1 a { $lines }

deck-text-loose-maths = esto no se lee como fórmula; escribe $x^2$ sin espacios junto a los dólares, o $$x^2$$, y cierra todas las llaves
deck-text-html = una diapositiva no admite más HTML que <br>, <sub>, <sup> y comentarios; para mostrarlo tal cual, ponlo entre acentos graves (`backticks`)
deck-text-open-comment = a este comentario le falta `-->`
deck-text-link-scheme = un enlace empieza por https://, http:// o mailto:
deck-text-table-cells = cada fila de una tabla, y su línea de guiones, tiene tantas celdas como el encabezado; escribe \| para poner una barra en una celda
deck-text-columns = se esperaba `::: columns` con un máximo de cuatro partes `::: column`, cada una cerrada con `:::`
deck-text-column-width = el ancho de una columna va del 10% al 90%, como en ::: { "{" }.column width=40%{ "}" }
deck-text-no-dividers = una diapositiva no puede mostrar una línea divisoria
deck-text-no-footnotes = una diapositiva no puede mostrar notas al pie
deck-text-no-check-boxes = una diapositiva no puede mostrar casillas de verificación
deck-text-no-struck-text = una diapositiva no puede mostrar texto tachado

deck-maths-unknown-command = las fórmulas de una diapositiva no conocen el comando `\{ $name }`
deck-maths-unknown-environment = las fórmulas de una diapositiva no conocen el entorno `{ $name }`
deck-maths-toml-escape = entre comillas dobles, TOML lee `\{ $letter }` como un escape; pon este texto entre ''' y '''
deck-maths-misplaced = `{ $part }` está fuera de lugar en esta fórmula
deck-maths-too-deep = esta fórmula tiene demasiados niveles anidados
deck-maths-no-argument = a esta fórmula le falta un argumento
deck-maths-no-bracket = a esta fórmula le falta aquí un paréntesis
deck-maths-no-brace = a esta fórmula le falta `{ "}" }`
deck-maths-no-square-bracket = a esta fórmula le falta `]`
deck-maths-no-right = a esta fórmula le falta `\right`
deck-maths-no-end = a esta fórmula le falta `\end`
