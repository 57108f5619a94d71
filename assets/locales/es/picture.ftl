### Model-translated.

picture-not-a-size = se esperaba WIDTH o WIDTHxHEIGHT (ancho por alto) en píxeles, como 1920x1080
picture-size-out-of-range = una imagen tiene de 128 a 8192 píxeles por lado
picture-gif-too-large = un GIF tiene como máximo 2048 píxeles por lado
picture-no-place-for-tables = una tabla necesita un PNG, un SVG o un PDF, y un --size sin altura
picture-tables-too-tall = las tablas medirían más de 8192 píxeles de alto; prueba un --size menor, o un SVG
picture-too-many-cells = { $size } en { $panes ->
    [one] { $panes } panel
   *[other] { $panes } paneles
} es demasiado grande para dibujarlo: el límite es de { $most } casillas en total
picture-attempt-too-large = los movimientos se dibujan en niveles de hasta { $most } casillas
picture-too-many-turns = un GIF muestra como máximo { $most } turnos
picture-empty-page = una página no tiene tamaño
picture-pdf-failed = no se puede crear el PDF: { $why }
picture-pdf-in-browser = los PDF se crean en la línea de comandos

picture-turn = Turno { $turn }
picture-won = Victoria en { count-turns }
picture-last-turn = Turno { $turn }. { $ending }.
