### Model-translated.

library-broken-manifest = su pack.toml tiene un error
library-ambiguous = no está claro cómo leerlo; ábrelo, indica qué significa y guárdalo desde el editor
library-would-lose = un archivo .maze no puede guardar esto: { $loss }
library-name-taken = otro nivel ya tiene ese nombre
library-empty-name = un nombre necesita una letra o un dígito
library-not-own = no es uno de los tuyos
library-manifest-not-text = se esperaba un texto entre comillas
library-manifest-not-names = se esperaba una lista de nombres, como ["first.maze", "second.maze"]

library-copy-title = { $title } (copia)
library-before-update = { $title }, antes de actualizarse

library-backup-too-large = una copia de seguridad admite como máximo 256 MiB
library-backup-unreadable-part = no se puede leer { $name }: { $why }
library-backup-unreadable = no se puede leer: { $why }
library-backup-damaged = el archivo está incompleto, dañado o no es una copia de seguridad ({ $why })
library-backup-newer = procede de una versión más reciente
library-backup-damaged-part = su archivo { $name } está dañado
library-backup-leads-outside = nombra un archivo que está fuera de los paquetes, { $name }

library-imported = Se importaron su progreso y { $files ->
    [one] { $files } archivo nuevo
   *[other] { $files } archivos nuevos
}.
library-imported-with-drafts = Se importaron su progreso, { $files ->
    [one] { $files } archivo nuevo
   *[other] { $files } archivos nuevos
} y { $drafts ->
    [one] { $drafts } borrador
   *[other] { $drafts } borradores
}.
library-import-kept = Se mantiene lo que elegiste aquí: { $settings }.
library-setting = { $key ->
    [theme] tema
    [volume] sonidos
    [music] música
    [reduced-motion] menos animación
    [fog] niebla
    [text-size] tamaño del texto
    [language] idioma
    [site] dirección de enlaces
    [keys] teclas
   *[other] { $key }
}

library-save-unreadable = No se puede leer ni guardar el progreso: { $why }.
library-save-newer = Tu progreso guardado procede de una versión más reciente. Se conserva como { $path }.
library-save-damaged = Tu progreso guardado está dañado. Se conserva como { $path }.
library-not-saved = No se guardaron el progreso ni los ajustes: { $why }.
