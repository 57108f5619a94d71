### Model-translated.

packs-title = Laberintos
packs-folder = Tus paquetes están en { $folder }
packs-open = Abrir
packs-new-pack = Nuevo paquete
packs-new-level = Crear nivel
packs-mazes = { $mazes ->
    [one] { $mazes } nivel
   *[other] { $mazes } niveles
}
packs-by = de { $author }
packs-passed-over = No se leen como niveles: { $files }
packs-error-in-file = { $file }: { $error }
packs-error-in-file-line = { $file }, línea { $line }: { $error }
packs-none-in = No hay niveles en { $name }.
packs-no-levels = No hay niveles
packs-no-levels-yet = Aún no hay niveles. Añade o dibuja uno.
packs-to-levels = Ver sus niveles
packs-previous = Anterior
packs-next = Siguiente
packs-page = { $page } de { $pages }
packs-tip-choose = elegir
packs-tip-play = jugar

packs-add-level = Añadir nivel
packs-about = Datos
packs-save-zip = Guardar .zip
packs-copy-link = Copiar enlace
packs-duplicate-pack = Duplicar el paquete
packs-start-skin = Crear un aspecto
packs-delete-pack = Borrar el paquete
packs-empty-bin = Vaciar la papelera
packs-bring-back = Recuperar «{ $name }»
packs-keep = Conservar
packs-update = Actualizarlo
packs-keep-both = Conservar ambos
packs-replace = Reemplazar el mío

packs-edit = Editar
packs-rename-level = Nombre
packs-duplicate = Duplicar
packs-earlier = Antes
packs-later = Después
packs-delete = Borrar
packs-unclear = Ábrelo e indica cómo debe leerse.
packs-error-in-line = Línea { $line }: { $error }
packs-opens-in-editor = Se abre en el editor

packs-rename = Renombrar
packs-field-name = Nombre
packs-about-pack = Sobre este paquete
packs-field-title = Título
packs-field-author = Autor
packs-field-description = Descripción
packs-make = Crear
packs-save = Guardar
packs-ask-empty-bin = ¿Vaciar la papelera?
packs-gone-for-good = Todos los niveles y paquetes que has borrado se perderán para siempre.
packs-empty-it = Vaciar
packs-draw = Dibujar uno nuevo
packs-choose-file = Elegir un archivo
packs-paste = Pegar un laberinto o su enlace
packs-drop = O suelta un archivo en esta ventana.

packs-not-added = No se añadió nada: { $why }.
packs-not-done = No se pudo hacer: { $why }.
packs-not-copied = No se copió nada: { $why }.
packs-skin-started = Cambia los archivos de { $folder } y verás el resultado aquí.
packs-kept = «{ $title }» se guardó en Laberintos.
packs-updated = «{ $title }» se actualizó. El anterior está en la papelera.
packs-deleted = «{ $name }» está en la papelera. { $ctrl }Z lo recupera.
packs-left-out-notes = Se omiten las notas y los comentarios de las presentaciones.
packs-left-out = Se omite, por no ser parte del paquete: { $files }.
packs-left-out-and-more = Se omite, por no ser parte del paquete: { $files } y { $more } más.
packs-zip-saved = { $files ->
    [one] { $files } archivo
   *[other] { $files } archivos
}. { $news }
packs-unwinnable = «{ $name }» está en el paquete y no se puede ganar.
