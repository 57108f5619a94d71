### Why a file or a pack cannot be read or written, and where an export went.

files-zip-unsupported = this ZIP has a password or an unusual compression; zip the folder again
files-zip-damaged = this is no whole ZIP file: { $why }
files-pack-link = { $name } is a symbolic link, which a pack may not hold
files-pack-leads-outside = { $name } leads outside the pack, which has no `..` or absolute path
files-pack-too-many-files = a pack holds at most { $most } files
files-pack-too-large = a pack holds at most { $most } MiB once it is unpacked
files-pack-too-deep = a pack's folders are at most { $most } deep
files-pack-picture-too-large = { $name } is too large: a pack's pictures have at most 4,096 pixels a side, and { $most } in all

# Each of these follows the name of a file and a colon.
files-outside-pack = it lies outside the pack, which may name only its own files
files-missing = there is no such file
files-can-name-none = what comes by a link or is pasted can name no other file
files-not-ordinary = it is not an ordinary file
files-read-only = the file is read-only
files-no-folder = its folder is not there
files-submission-too-large = it has over { $files } files, or over { $mebibytes } MiB
files-storage-blocked = the browser's storage is blocked
files-storage-full = the browser's storage is full or blocked

files-is-input = { $path } is a file being read; write to another name
files-exists = { $path } exists; write to another name, or add --force to replace it
files-not-written = { $path }: cannot be written: { $why }
files-cannot-watch = warning: cannot watch for changes: { $why }

files-downloading = { $name } is being downloaded.
files-exported = Exported to { $path }
files-exported-already = { $folder } has this very file already.
