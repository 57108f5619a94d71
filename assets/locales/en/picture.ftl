### Why a picture cannot be made, and the caption on a picture of an attempt.

picture-not-a-size = expected WIDTH or WIDTHxHEIGHT in pixels, such as 1920x1080
picture-size-out-of-range = a picture has from 128 to 8,192 pixels a side
picture-gif-too-large = a GIF has at most 2,048 pixels a side
picture-no-place-for-tables = a table needs a PNG, an SVG or a PDF, and a --size with no height
picture-tables-too-tall = the tables would be over 8,192 pixels high; try a smaller --size, or an SVG
picture-too-many-cells = { $size } in { $panes ->
    [one] { $panes } pane
   *[other] { $panes } panes
} is too large to draw: the limit is { $most } cells in all
picture-attempt-too-large = moves are drawn on a level of at most { $most } cells
picture-too-many-turns = a GIF shows at most { $most } turns
picture-empty-page = a page has no size
picture-pdf-failed = the PDF cannot be made: { $why }
picture-pdf-in-browser = a PDF is made on the command line

picture-turn = Turn { $turn }
picture-won = Won in { count-turns }
# $ending is a whole sentence that says how the game ended.
picture-last-turn = Turn { $turn }. { $ending }.
