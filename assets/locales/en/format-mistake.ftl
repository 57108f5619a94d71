### The mistakes that belong to one kind of maze file.

# The .maze format.
format-expected-tile = a tile, one of # . S P R H ^ o 1 2 3 X Y Z ! ~
format-key-without-colon = expected `key: value`, and a line of --- under the keys
format-keys-not-closed = expected a line of --- between the keys and the grid
format-not-a-key = expected `key: value` above the ---
format-later-key-counts = `{ $key }` is given twice, and this one counts
format-wrong-size = the grid has { format-rows-and-columns }; expected its size to be `{ $size }`
format-not-a-tiles-table = expected `[tiles]`, and under it lines such as `"%" = "becomes ^"`
format-too-many-pack-tiles = a pack has at most { $most } tiles

# Grids of numbers. $area, $height and $width are already written out.
format-expected-digit = 0 (floor), 1 (wall) or 2 (hostage)
format-expected-number = a number
format-empty-cell = an empty cell; expected 0 for floor, 1 for wall or 2 for a hostage
format-too-few-cells = the grid ends after { $cells ->
    [one] { $cells } cell
   *[other] { $cells } cells
}; expected { $area } for a size of { $height } by { $width }
format-too-many-cells = too many cells; expected { $area } for a size of { $height } by { $width }, then at most `startRow startCol goalRow goalCol`

# Pacman layouts, and Moving AI maps and scenarios.
format-too-few-rows = the grid ends after { $rows ->
    [one] { $rows } row
   *[other] { $rows } rows
}; expected { $height }
format-too-many-rows = too many rows; expected { $height }
format-not-a-map-header = expected the lines `type octile`, `height N`, `width N` and `map`
format-no-scenarios = there are no scenarios here
format-not-a-scenario = expected `bucket map width height startX startY goalX goalY length`
format-scenario-for-another-map = this is for another map; expected a width of { $width } and a height of { $height }

# Lists of edits.
format-not-an-edit = expected `wall`, `floor`, `start` or `goal`, and then a cell, as in `wall 3,8`

# Formats that give the walls of each cell: hex digits, Micromouse and pyamaze.
format-side = { $side ->
    [north] to the north
    [east] to the east
    [south] to the south
   *[west] to the west
}
format-wall-only-here = this cell has a wall { format-side }, but its neighbour there has none; expected them to agree
format-wall-only-there = this cell has no wall { format-side }, but its neighbour there has one; expected them to agree
format-expected-hex-digit = a hex digit
format-not-a-hex-end = expected x,y from 0,0 to { $last }
format-no-top-border = expected a top border such as o---o---o
format-uneven-posts = expected evenly spaced posts, and one at the end
format-no-bottom-border = expected a last line of posts, such as o---o---o
format-past-top-border = this is outside the maze's top border
format-expected-micromouse = posts, walls, S, G or E
format-expected-post = a post
format-expected-dashes = --- or spaces
format-expected-bar = | or a space
format-expected-mark = S, G or spaces
format-no-pyamaze-heading = expected the heading cell,E,W,N,S
format-cells-missing = the file has { $found } of the { $area } cells up to { $last }; expected a line for each
format-repeated-cell = this cell has a line already; expected one each
format-expected-pyamaze-cell = a cell such as "(1, 1)", counted from 1
format-expected-open-side = 1 for an open side, or 0

# Kinds of file that are not read.
format-is-binary = this is not text or a PNG, JPEG, BMP, GIF, WebP or PGM picture; if it is text, save it as UTF-8
format-is-workbook = this is a workbook or an archive; save the maze's sheet as CSV
format-is-other-picture = this kind of picture is not read; export it as a PNG
format-is-matlab = this is a MATLAB file; save the grid with writematrix(maze, 'maze.csv')
format-is-pdf = this is a PDF; export its page as a PNG picture
format-is-gzip = this is a gzip archive; unpack it first
format-is-rich-text = this is rich text; save the maze as plain text
format-is-numpy = this is a NumPy array; save it as text, with numpy.savetxt('maze.txt', maze, fmt='%d')
format-is-pickle = this is a Python pickle; save the grid as JSON, with json.dump
format-is-document = this is a word processor's document; save the maze as plain text
format-is-markdown = this is a block of Markdown; remove the two lines of { format-markdown-fence } around the maze
format-is-web-page = this is a web page; save the maze itself as text or as a picture
format-is-svg = this is an SVG drawing, which has no cells; export it as a PNG picture
format-is-ldtk = this is an LDtk project, which is not read; export the level as a Tiled map or as CSV
# Apart, because an odd number of backticks would mark the rest of the sentence as typed text.
format-markdown-fence = ```
