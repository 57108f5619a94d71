### Reading a maze from a picture. A mistake follows the file's name.

png-damaged = this is no whole PNG, JPEG, BMP, GIF, WebP or PGM picture: { $why }
png-no-pixels = it has no pixels
png-unpacks-too-large = the picture unpacks to more than 1 GiB; save it with 8 bits a channel
png-no-colour = the legend's { $symbol } is no colour; expected #rrggbb

## Why the reading is in doubt, and then the readings to choose from

png-no-grid = no even grid of blocks or of thin walls matches the picture
png-stray-marks = green or red runs through many cells, but not from end to end
png-no-frame = the maze has no frame with openings, and its ends are not marked
png-best-fit = the grid that fits best
png-cell-for-each-pixel = a cell for each pixel

png-light-frame = the lighter colour frames the picture as walls do
png-light-walls = the lighter colour is wall
png-dark-walls = the darker colour is wall

# $colours is a list such as "#808080 or #2060c0".
png-unclear-colours = some cells are { $colours }, which is neither wall nor floor
png-they-are-walls = they are walls
png-they-are-floor = they are floor
