### Model-translated.

editor-done = Listo
editor-field-name = Nombre

editor-details = Datos
editor-field-title = Título
editor-field-author = Autor
editor-field-id = Id (conserva el progreso si se renombra el archivo)
editor-field-breaches = Brechas (en una Carrera)
editor-field-walls = Muros (en un Desvío)
editor-field-mud = Coste del barro (de 2 a 99; si no, 5)

editor-resize = Tamaño: { $size }
editor-edge = { $edge ->
    [up] Arriba
    [down] Abajo
    [left] Izquierda
   *[right] Derecha
}
editor-generate = Partir de un generador
editor-with-mud = Con barro

editor-make-tile = Crear pieza
editor-change-tile = Cambiarla
editor-too-many-tiles = Un nivel tiene como máximo { $most } piezas propias.
editor-tile-sheet = Una pieza propia
editor-tile-blocks = Bloquea
editor-tile-one-way = Sentido
editor-tile-becomes = Pasa a
editor-tile-portal = Portal
editor-tile-way = { $way ->
    [up] Arriba
    [down] Abajo
    [left] Izq.
   *[right] Der.
}
editor-tile-nothing = Nada
editor-tile-pair = Dos extremos
editor-delete-tile = Borrar
editor-all-tiles = Ver todas

editor-save = Guardar
editor-save-as = Guardar como
editor-saved-in = Se guarda como archivo .maze en { $folder }
editor-name-missing = Escribe un nombre para el archivo.
editor-name-has-slash = Un nombre no lleva barras.
editor-name-hidden = Un nombre que empieza por . o # o ~ no saldría en ninguna lista. Usa otro.
editor-name-unlisted = Un nivel en esa carpeta no saldría en ninguna lista. Usa otro nombre.
editor-ask-replace = ¿Reemplazar el archivo?
editor-file-differs = En el disco, { $name } contiene algo distinto de lo que estás editando.
editor-another-name = Otro nombre
editor-replace = Reemplazar
editor-ask-save = ¿Guardar los cambios?
editor-has-changes = Este nivel tiene cambios sin guardar.
editor-discard = Descartar
editor-keep-editing = Seguir
editor-saved = Se guardó { $path }
editor-save-failed = No se guardó { $name }: { $why }. Tu trabajo sigue aquí; prueba Guardar como.
editor-not-utf8 = { $name } no está en UTF-8, así que nunca se reemplaza. Usa otro nombre.
editor-cannot-hold = { $more ->
    [0] Un archivo .maze no puede guardar esto: { $loss }.
   *[other] Un archivo .maze no puede guardar esto: { $loss }, y { $more } más.
}

editor-changed-on-disk = El archivo cambió en el disco desde que lo abriste.
editor-load-it = Cargarlo
editor-recovered = Se recuperó tu trabajo sin guardar. Deshacer vuelve a lo que había antes.
editor-no-draft = No se puede proteger de un fallo el trabajo sin guardar: { $why }.
