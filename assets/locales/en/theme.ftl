### Why a skin or a picture is refused. Each follows the file's name.

skin-file-too-large = such a file holds at most { $most } KiB
skin-at-line = line { $line }: { $why }
skin-bad-colour = expected a colour such as "#80a0ff"
skin-place-not-utf8 = its `place` is not UTF-8; save the file as UTF-8
skin-too-many-tiles = a skin has at most { $most } pictures of tiles

## Sounds and music

skin-incomplete-wav = expected a whole WAV file
skin-unsupported-wav = expected an uncompressed WAV file of up to 32 bits: { $why }
skin-sound-too-long = a sound lasts at most { $most } seconds
skin-score-too-large = the file is over { $most } KiB
skin-out-of-range = { $what ->
    [voices] the number of voices
    [length] the loop's length in seconds
    [notes] the number of notes played
    [seconds] the sum of all notes' seconds
   *[key] `{ $what }`
} must be from { $min } to { $max }, not { $found }
skin-in-voice = voice { $number }: { $why }
# Both may have decimals, and so pick no plural form.
skin-uneven-voice = its { $beats } beats do not go evenly into the longest voice's { $longest }
skin-nothing-to-hold = the first `-` has no note to hold
skin-unknown-note = { $word } is not a note or chord from C2 to C7, such as F#4 or Bb3+D4
skin-no-notes = `notes` is empty

## Pictures, in a skin or on a talk's slide

skin-art-bad-svg = it is no whole SVG: { $why }
skin-art-bad-png = it is no whole PNG picture: { $why }
skin-art-bad-picture = expected a whole PNG, JPEG, GIF or WebP picture
skin-art-too-large = a picture here has at most { $most } pixels a side
skin-art-names-a-file = it names another file, and must hold all its parts itself
skin-art-effects = a skin's SVG has no filters, patterns or markers; export it as a PNG
skin-art-too-complex = it is too intricate; export it as a PNG
skin-art-too-many-shapes = it is too intricate, with over { $most } shapes; export it as a PNG
skin-art-too-deep = its elements are nested over { $most } deep, or name each other in a ring
skin-art-out-of-range = it has a position or a size that is too large or too small to draw; export it as a PNG
skin-art-not-utf8 = its text is not UTF-8; save it as UTF-8
skin-art-missing-glyph = { $letter }, which no font here has, cannot be drawn; export it as a PNG
skin-art-filter = one of its filters cannot be drawn; export it as a PNG
skin-art-html = its HTML, in a `foreignObject`, cannot be drawn; export it as a PNG
skin-art-function = `{ $name }()` in its `{ $property }` cannot be drawn; export it as a PNG
