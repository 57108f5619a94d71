### Model-translated.

files-zip-unsupported = este ZIP tiene contraseña o una compresión poco habitual; vuelve a comprimir la carpeta
files-zip-damaged = esto no es un archivo ZIP completo: { $why }
files-pack-link = { $name } es un enlace simbólico, y un paquete no puede contenerlos
files-pack-leads-outside = { $name } lleva fuera del paquete, que no admite `..` ni rutas absolutas
files-pack-too-many-files = un paquete admite como máximo { $most } archivos
files-pack-too-large = un paquete admite como máximo { $most } MiB una vez descomprimido
files-pack-too-deep = las carpetas de un paquete se anidan como máximo { $most } niveles
files-pack-picture-too-large = { $name } es demasiado grande: las imágenes de un paquete tienen como máximo 4096 píxeles de lado, y { $most } en total

files-outside-pack = está fuera del paquete, que solo puede nombrar sus propios archivos
files-missing = no existe ese archivo
files-can-name-none = lo que llega por un enlace o se pega no puede nombrar otros archivos
files-not-ordinary = no es un archivo normal
files-read-only = el archivo es de solo lectura
files-no-folder = su carpeta no existe
files-submission-too-large = tiene más de { $files } archivos, o más de { $mebibytes } MiB
files-storage-blocked = el almacenamiento del navegador está bloqueado
files-storage-full = el almacenamiento del navegador está lleno o bloqueado

files-is-input = { $path } es un archivo que se está leyendo; escribe con otro nombre
files-exists = { $path } ya existe; escribe con otro nombre, o añade --force para reemplazarlo
files-not-written = { $path }: no se puede escribir: { $why }
files-cannot-watch = aviso: no se pueden vigilar los cambios: { $why }

files-downloading = Se está descargando { $name }.
files-exported = Se exportó a { $path }
files-exported-already = { $folder } ya tiene este mismo archivo.
