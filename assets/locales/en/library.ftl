### The player's own packs, backups and saved progress.

# Why a pack was not changed. Each follows a colon.
library-broken-manifest = its pack.toml has a mistake
library-ambiguous = it is not clear how to read it; open it, say what is meant, and save it from the editor
library-would-lose = a .maze file cannot hold { $loss }
library-name-taken = another level has that name
library-empty-name = a name needs a letter or a digit
library-not-own = it is not one of your own
library-manifest-not-text = expected text in quotes
library-manifest-not-names = expected a list of names, such as ["first.maze", "second.maze"]

# The title that a copy of a level or a pack starts with.
library-copy-title = { $title } (copy)
# What the bin calls a pack that a newer version has replaced.
library-before-update = { $title }, before its update

# Why a backup was not made or imported. Each follows a colon.
library-backup-too-large = a backup holds at most 256 MiB
library-backup-unreadable-part = { $name } cannot be read: { $why }
library-backup-unreadable = it cannot be read: { $why }
library-backup-damaged = it is cut off, damaged or no backup ({ $why })
library-backup-newer = it comes from a newer release
library-backup-damaged-part = its { $name } is damaged
library-backup-leads-outside = it names a file outside the packs, { $name }

library-imported = Imported its progress and { $files ->
    [one] { $files } new file
   *[other] { $files } new files
}.
library-imported-with-drafts = Imported its progress, { $files ->
    [one] { $files } new file
   *[other] { $files } new files
} and { $drafts ->
    [one] { $drafts } draft
   *[other] { $drafts } drafts
}.
# $settings lists those that differ from the backup's.
library-import-kept = Kept as you set them here: { $settings }.
library-setting = { $key ->
    [theme] theme
    [volume] volume
    [music] music
    [reduced-motion] reduced motion
    [fog] fog
    [text-size] text size
    [language] language
    [site] site
    [keys] keys
   *[other] { $key }
}

library-save-unreadable = Progress cannot be read or saved: { $why }.
library-save-newer = Your saved progress comes from a newer release. It is kept as { $path }.
library-save-damaged = Your saved progress is damaged. It is kept as { $path }.
library-not-saved = Progress and settings were not saved: { $why }.
