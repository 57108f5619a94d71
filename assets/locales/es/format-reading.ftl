### Model-translated.

format-ask-which = { $cause }, así que el archivo se puede leer de { $ways } maneras
format-read-both = { $first }, y { $second }
format-read-with-answer = { $reading } ({ $answer })
format-read-needs-legend = necesita leyenda
format-read-needs-ends = faltan los extremos
format-steps-and-moves = { count-steps }, { $moves ->
    [one] { $moves } movimiento
   *[other] { $moves } movimientos
}

format-ask-heading = la primera línea va numerada como un encabezado
format-read-heading = es un encabezado
format-ask-letter-in-row = esta línea tiene una letra, pero parece una fila
format-ask-word-of-tiles = esta línea tiene una palabra, pero hecha solo de piezas
format-read-first-row = es la primera fila
format-read-title = es el título

format-ask-spacing = hay un espacio entre cada dos piezas
format-read-spacing-left-out = esos espacios no son casillas
format-read-spacing-is-floor = esos espacios son suelo
format-ask-empty-lines = la cuadrícula tiene líneas vacías
format-read-empty-line-left-out = una línea vacía no es una fila
format-read-empty-line-is-floor = una línea vacía es una fila de suelo
format-ask-indent = todas las filas empiezan con espacios
format-read-indent-left-out = la sangría se omite
format-read-indent-is-floor = la sangría es suelo
format-ask-margin = unos espacios ensanchan la cuadrícula
format-read-margin-left-out = los espacios de la derecha se omiten
format-read-margin-is-floor = los espacios de la derecha son suelo
format-ask-outer-cells = una fila o columna exterior solo tiene casillas vacías
format-read-outer-cells-are-floor = son suelo
format-read-outer-cells-left-out = están fuera del laberinto

format-ask-turned-size = el tamaño es de { $height } por { $width }, pero la cuadrícula tiene { $width } líneas de { $height }
format-read-columns-first = el tamaño da primero las columnas
format-read-rows-first = el tamaño da primero las filas
format-ask-frame = no hay ningún inicio marcado y la primera casilla está en un marco
format-read-ends-in-frame = los huecos del marco son los extremos
format-read-ends-first-and-last = la primera y la última casilla libre son los extremos
format-read-ends-in-corners = las esquinas son los extremos
format-ask-ends-in-text = el texto que rodea la cuadrícula parece situar los extremos
format-read-row-and-column = sus pares son (fila, columna)
format-read-x-and-y = sus pares son (x, y)
format-ask-several-mazes = esto sigue a una línea vacía y puede ser otro laberinto; se esperaba uno por archivo
format-read-one-maze = todo es un solo laberinto
format-ask-one-is-floor = solo hay ruta si 1 es suelo
format-read-digits = { $wall } es muro y { $floor } es suelo

format-ask-gap = falta marcar un extremo y el borde tiene un hueco
format-read-ends-in-gaps = los huecos son los extremos
format-read-contest-ends = los extremos son los de un concurso
format-ask-pacman = esto parece un tablero de Pacman, pero en Pacman no hay { $symbol }
format-read-dots-are-hostages = cada punto es un rehén
format-read-dots-are-floor = los puntos son suelo
format-ask-letters = el significado de { $letters } puede ser aquí distinto del de este juego
format-read-letter = { $letter } es { $meaning ->
    [wall] muro
    [floor] suelo
    [trap] una trampa
    [crate] una caja
    [plate] una placa
    [gate] una puerta
    [guard] el guardia
   *[hostage] un rehén
}
