### Model-translated.

format-loss-header = la cabecera ({ $keys })
format-loss-unknown-keys = claves desconocidas ({ $keys })
format-loss-unprintable = los caracteres no imprimibles de { $key }
format-loss-player-start = el inicio propio del jugador en { $cell }
format-loss-buried-hostage = el rehén sobre un muro en { $cell }
format-loss-marks = inicios y rehenes; léelo con { $flags }
format-loss-no-hostage = un laberinto sin rehén; al leerlo puede aparecer uno
format-loss-tile-under-mark = la pieza `{ $letter }` bajo el { $mark ->
    [start] inicio
   *[hostage] rehén
} en { $cell }, que pasa a ser suelo
format-loss-hostage-under-start = el rehén bajo el inicio en { $cell }
format-loss-traps = las trampas, que pasan a ser suelo
format-loss-crates = las cajas, que pasan a ser muros
format-loss-plates = las placas, que pasan a ser suelo
format-loss-gates = las puertas, que pasan a ser muros si empiezan cerradas
format-loss-mud = el barro, que pasa a ser suelo
format-loss-own-tiles = las piezas propias del nivel, que pasan a ser suelo
format-loss-guard = el guardia, que pasa a ser suelo
