### The "Mazes" screen, which lists the packs and their levels.

packs-title = Mazes
packs-folder = Your packs are in { $folder }
packs-open = Open
packs-new-pack = New pack
packs-new-level = New level
packs-mazes = { $mazes ->
    [one] { $mazes } maze
   *[other] { $mazes } mazes
}
packs-by = by { $author }
packs-passed-over = Not read as levels: { $files }
packs-error-in-file = { $file }: { $error }
packs-error-in-file-line = { $file }, line { $line }: { $error }
packs-none-in = There are no levels in { $name }.
packs-no-levels = No levels
packs-no-levels-yet = No levels yet. Add one, or draw a new one.
packs-to-levels = To its levels
packs-previous = Previous
packs-next = Next
packs-page = { $page } of { $pages }
# These two follow a key cap.
packs-tip-choose = choose
packs-tip-play = play

# What can be done with a pack.
packs-add-level = Add a level
packs-about = About
packs-save-zip = Save as .zip
packs-copy-link = Copy a link
packs-duplicate-pack = Duplicate the pack
packs-start-skin = Start a skin
packs-delete-pack = Delete the pack
packs-empty-bin = Empty the bin
packs-bring-back = Bring back “{ $name }”
packs-keep = Keep this pack
packs-update = Update this pack
packs-keep-both = Keep both
packs-replace = Replace the one I have

# A level's card.
packs-edit = Edit
packs-rename-level = Rename
packs-duplicate = Duplicate
packs-earlier = Earlier
packs-later = Later
packs-delete = Delete
packs-unclear = Open it, and say how it is to be read.
packs-error-in-line = Line { $line }: { $error }
packs-opens-in-editor = Opens in the editor

# Dialogs.
packs-rename = Rename
packs-field-name = Name
packs-about-pack = About this pack
packs-field-title = Title
packs-field-author = Author
packs-field-description = Description
packs-make = Make it
packs-save = Save
packs-ask-empty-bin = Empty the bin?
packs-gone-for-good = Every level and pack that you have deleted will be gone for good.
packs-empty-it = Empty it
packs-draw = Draw a new one
packs-choose-file = Choose a file
packs-paste = Paste a maze or its link
packs-drop = Or drop a file on this window.

# Notices.
packs-not-added = Nothing was added: { $why }.
packs-not-done = That was not done: { $why }.
packs-not-copied = Nothing was copied: { $why }.
packs-skin-started = Change the files in { $folder }, and see it here.
packs-kept = “{ $title }” is kept, under Mazes.
packs-updated = “{ $title }” is updated. The old one is in the bin.
# $ctrl is "Ctrl+" or "Cmd+".
packs-deleted = “{ $name }” is in the bin. { $ctrl }Z brings it back.
packs-left-out-notes = Left out: the decks' notes and comments.
packs-left-out = Left out, as no part of the pack: { $files }.
packs-left-out-and-more = Left out, as no part of the pack: { $files } and { $more ->
    [one] { $more } other
   *[other] { $more } others
}.
# $news is a whole sentence that says where the ZIP is.
packs-zip-saved = { $files ->
    [one] { $files } file
   *[other] { $files } files
}. { $news }
packs-unwinnable = “{ $name }” is in the pack, and cannot be won.
