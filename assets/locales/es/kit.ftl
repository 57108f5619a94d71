### Model-translated.

kit-sentence = { $clause }.

kit-pasted-text = texto pegado
kit-not-opened = No se abrió nada: { $why }
kit-skin-not-used = No se usa el aspecto: { $why }
kit-not-imported = No se importó { $file }: { $why }.
kit-files-not-written = { $files ->
    [one] No se pudo escribir { $files } archivo
   *[other] No se pudieron escribir { $files } archivos
} ({ $why }).

kit-not-copied = No se copió nada: { $why }
kit-link-copied = Enlace copiado. { $paste } también lo abre en el juego de escritorio.
kit-code-copied = Copiado. { $paste } abre este código en cualquier ventana de Maze Rescue.
kit-frame-copied = Marco copiado. Pégalo en una página o una diapositiva.
kit-frame-needs-site = un marco necesita la dirección del sitio; indícala en los ajustes o copia el marco desde el sitio
