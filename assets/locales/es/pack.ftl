### Model-translated.

pack-untitled = Sin título
pack-par = Par { $par }
pack-unwinnable = Imposible
pack-level-size = { $what }, { $size }
pack-level-changed = { $what }, modificado
pack-level-best = { $what }, récord { $best }

pack-no-links = es un enlace simbólico, y un paquete no puede contenerlos
pack-manifest-case = solo se lee si su nombre está en minúsculas
pack-manifest-too-large = ocupa como máximo 256 KiB
pack-no-such-folder = no existe esa carpeta
pack-unused-skin-file = un aspecto no tiene ningún archivo con este nombre, así que no se usa
pack-nothing-named = en esta carpeta no hay nada llamado `{ $name }`
pack-unknown-key = clave desconocida `{ $key }`; las claves son { $keys }
pack-no-levels = en esta carpeta no hay niveles ni presentaciones
pack-not-levels = no se leen como niveles: { $names }
pack-left-out = se omite porque no se abre tal cual; guárdalo desde el editor como archivo .maze
pack-skin-left-behind = su aspecto está en el paquete que lo contiene y no se incluye

pack-translation-stale = ningún texto coincide con este `from`, así que su traducción no se usa
pack-translation-repeated = una tabla anterior tiene el mismo `from`
