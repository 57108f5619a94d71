### Notices about opening, importing and copying, which any screen may give.

# A whole clause, which has its capital already, as a sentence.
kit-sentence = { $clause }.

# It stands in the place of a file's name, so it must have no dot or slash.
kit-pasted-text = pasted text
kit-not-opened = Nothing was opened: { $why }
kit-skin-not-used = The skin is not used: { $why }
kit-not-imported = { $file } was not imported: { $why }.
kit-files-not-written = { $files ->
    [one] { $files } file
   *[other] { $files } files
} could not be written ({ $why }).

kit-not-copied = Nothing was copied: { $why }
# $paste is "Ctrl+V" or "Cmd+V".
kit-link-copied = The link is copied. { $paste } opens it in the desktop game too.
kit-code-copied = Copied. { $paste } opens this code in any Maze Rescue window.
# A frame is an HTML <iframe>.
kit-frame-copied = The frame is copied. Paste it into a page or a slide.
kit-frame-needs-site = a frame needs the site's address; give it in the settings, or copy the frame on the site
