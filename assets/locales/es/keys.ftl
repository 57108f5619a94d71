### Model-translated.

keys-title = Teclas
keys-how = Elige una acción y pulsa su nueva tecla.
keys-press = Pulsa una letra, un signo o Espacio.
keys-reset = Restablecer todo
keys-fixed = Las flechas, los dígitos y { $ctrl }tecla siempre funcionan y no cambian.
keys-digits = Los dígitos eligen piezas y búsquedas.
keys-taken = Esa tecla estaba ocupada, así que { $moved }.
keys-moved = «{ $command }» pasa a { $key }
