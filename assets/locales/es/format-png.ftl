### Model-translated.

png-damaged = esto no es una imagen PNG, JPEG, BMP, GIF, WebP o PGM completa: { $why }
png-no-pixels = no tiene píxeles
png-unpacks-too-large = la imagen descomprimida ocupa más de 1 GiB; guárdala con 8 bits por canal
png-no-colour = en la leyenda, { $symbol } no es un color; se esperaba #rrggbb


png-no-grid = ninguna cuadrícula regular de bloques o de muros finos coincide con la imagen
png-stray-marks = el verde o el rojo recorre muchas casillas, pero no va del inicio a la meta
png-no-frame = el laberinto no tiene un marco con aberturas, y su inicio y su meta no están marcados
png-best-fit = la cuadrícula que mejor encaja
png-cell-for-each-pixel = una casilla por píxel

png-light-frame = el color más claro enmarca la imagen como lo harían los muros
png-light-walls = el color claro es muro
png-dark-walls = el color oscuro es muro

png-unclear-colours = algunas casillas son de color { $colours }, que no es muro ni suelo
png-they-are-walls = son muros
png-they-are-floor = son suelo
