### The editor's dialogs, and what it says about files.

editor-done = Done
editor-field-name = Name

editor-details = Details
editor-field-title = Title
editor-field-author = Author
editor-field-id = Id (keeps progress when the file is renamed)
editor-field-breaches = Breaches (in a Race)
editor-field-walls = Walls (in a Detour)
editor-field-mud = Cost of mud (2 to 99, or else 5)

editor-resize = Resize: { $size }
editor-edge = { $edge ->
    [up] Top edge
    [down] Bottom edge
    [left] Left edge
   *[right] Right edge
}
editor-generate = Start from a generator
editor-with-mud = With mud

# Own tiles.
editor-make-tile = Make a tile
editor-change-tile = Change it
editor-too-many-tiles = A level has at most { $most } tiles of its own.
editor-tile-sheet = A tile of your own
# The headings of the rows have room for about nine letters.
editor-tile-blocks = Blocks
editor-tile-one-way = One-way
editor-tile-becomes = Becomes
editor-tile-portal = Portal
editor-tile-way = { $way ->
    [up] Up
    [down] Down
    [left] Left
   *[right] Right
}
editor-tile-nothing = Nothing
editor-tile-pair = A pair of ends
editor-delete-tile = Delete
editor-all-tiles = All tiles

# Saving.
editor-save = Save
editor-save-as = Save as
editor-saved-in = It is saved as a .maze file in { $folder }
editor-name-missing = Type a name for the file.
editor-name-has-slash = A name has no slash in it.
editor-name-hidden = A name that begins with . or # or ~ would be in no list. Use another.
editor-name-unlisted = A level in that folder would be in no list. Use another name.
editor-ask-replace = Replace the file?
editor-file-differs = { $name } on disk holds something other than what you are editing.
editor-another-name = Use another name
editor-replace = Replace it
editor-ask-save = Save your changes?
editor-has-changes = This level has unsaved changes.
editor-discard = Discard
editor-keep-editing = Keep editing
editor-saved = Saved { $path }
editor-save-failed = { $name } was not saved: { $why }. Your work is still here; try Save as.
editor-not-utf8 = { $name } is not UTF-8, so it is never replaced. Use another name.
# $loss names the first thing that is lost, and $more counts the others.
editor-cannot-hold = { $more ->
    [0] A .maze file cannot hold { $loss }.
   *[other] A .maze file cannot hold { $loss }, and { $more } more.
}

editor-changed-on-disk = The file has changed on disk since you opened it.
editor-load-it = Load it
editor-recovered = Your unsaved work is recovered. Undo goes back to what was there before it.
editor-no-draft = Unsaved work cannot be kept safe from a crash: { $why }.
