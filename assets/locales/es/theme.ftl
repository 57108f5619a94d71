### Model-translated.

skin-file-too-large = un archivo así admite como máximo { $most } KiB
skin-at-line = línea { $line }: { $why }
skin-bad-colour = se esperaba un color como "#80a0ff"
skin-place-not-utf8 = su `place` no está en UTF-8; guarda el archivo como UTF-8
skin-too-many-tiles = un aspecto tiene como máximo { $most } imágenes de piezas


skin-incomplete-wav = se esperaba un archivo WAV completo
skin-unsupported-wav = se esperaba un archivo WAV sin comprimir de hasta 32 bits: { $why }
skin-sound-too-long = un sonido dura como máximo { $most } segundos
skin-score-too-large = el archivo supera los { $most } KiB
skin-out-of-range = { $what ->
    [voices] el número de voces
    [length] la duración del bucle en segundos
    [notes] el número de notas tocadas
    [seconds] la suma de los segundos de todas las notas
   *[key] `{ $what }`
} debe estar entre { $min } y { $max }, y es { $found }
skin-in-voice = voz { $number }: { $why }
skin-uneven-voice = sus { $beats } pulsos no caben un número exacto de veces en los { $longest } de la voz más larga
skin-nothing-to-hold = el primer `-` no tiene ninguna nota que prolongar
skin-unknown-note = { $word } no es una nota ni un acorde de C2 a C7, como F#4 o Bb3+D4
skin-no-notes = `notes` está vacío


skin-art-bad-svg = no es un SVG completo: { $why }
skin-art-bad-png = no es una imagen PNG completa: { $why }
skin-art-bad-picture = se esperaba una imagen PNG, JPEG, GIF o WebP completa
skin-art-too-large = aquí una imagen tiene como máximo { $most } píxeles de lado
skin-art-names-a-file = nombra otro archivo, pero debe contener todas sus partes
skin-art-effects = el SVG de un aspecto no admite filtros, patrones ni marcadores; expórtalo como PNG
skin-art-too-complex = el dibujo es demasiado complejo; expórtalo como PNG
skin-art-too-many-shapes = el dibujo es demasiado complejo, con más de { $most } formas; expórtalo como PNG
skin-art-too-deep = sus elementos se anidan más de { $most } niveles, o se nombran unos a otros en círculo
skin-art-out-of-range = el dibujo tiene una posición o un tamaño demasiado grande o pequeño; expórtalo como PNG
skin-art-not-utf8 = su texto no está en UTF-8; guárdalo como UTF-8
skin-art-missing-glyph = el archivo usa { $letter }, que ninguna fuente de aquí puede dibujar; expórtalo como PNG
skin-art-filter = uno de los filtros del archivo no se puede dibujar; expórtalo como PNG
skin-art-html = el HTML del archivo, en un `foreignObject`, no se puede dibujar; expórtalo como PNG
skin-art-function = el archivo usa `{ $name }()` en `{ $property }`, y eso no se puede dibujar; expórtalo como PNG
