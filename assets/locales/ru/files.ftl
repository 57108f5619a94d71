### Model-translated.

files-zip-unsupported = этот ZIP защищён паролем или сжат необычным способом; упакуйте папку заново
files-zip-damaged = это не ZIP-файл, или он повреждён: { $why }
files-pack-link = { $name } — символическая ссылка, а в наборе их быть не должно
files-pack-leads-outside = путь { $name } ведёт за пределы набора, где нельзя использовать `..` и абсолютные пути
files-pack-too-many-files = число файлов в наборе не может превышать { $most }
files-pack-too-large = распакованный набор может занимать не больше { $most } МиБ
files-pack-too-deep = глубина вложенности папок в наборе не может превышать { $most }
files-pack-picture-too-large = файл { $name } слишком велик: у изображений набора не больше 4096 пикселей по стороне и не больше { $most } в сумме

files-outside-pack = файл лежит вне набора, а набор может ссылаться только на свои файлы
files-missing = такого файла нет
files-can-name-none = то, что открыто по ссылке или вставлено, не может ссылаться на другие файлы
files-not-ordinary = это не обычный файл
files-read-only = файл доступен только для чтения
files-no-folder = папки для него не существует
files-submission-too-large = число файлов больше { $files } или объём больше { $mebibytes } МиБ
files-storage-blocked = хранилище браузера заблокировано
files-storage-full = хранилище браузера заполнено или заблокировано

files-is-input = { $path } — один из входных файлов; укажите для записи другое имя
files-exists = файл { $path } уже существует; укажите другое имя или добавьте --force, чтобы заменить его
files-not-written = { $path }: не удаётся записать: { $why }
files-cannot-watch = предупреждение: не удаётся следить за изменениями: { $why }

files-downloading = Файл { $name } скачивается.
files-exported = Экспортировано в { $path }
files-exported-already = В папке { $folder } уже есть точно такой файл.
