### Fonts, what does not fit a slide, and the labels of pictures.

font-missing = no font here has { $letters }.
font-install = Install { $font } (on Debian or Ubuntu: `apt install { $package }`).
font-not-standard = A letter that Unicode does not define needs the font that it was typed with: install that, or remove the letter.

scene-is-cut = this scene's { $part ->
    [title] title
    [caption] caption
   *[text] text
} is cut off even in the smallest type; shorten it, or split the scene
scene-qr-needs-site = outside the web, this scene's QR code shows only with `site` at the top of the deck, or MAZE_RESCUE_SITE

labels-expanded = expanded
labels-frontier = frontier
labels-route = route
labels-paths = { $paths ->
    [one] { $paths } path
   *[other] { $paths } paths
}
labels-visited = { $visited } visited
labels-cost = cost { $cost }
