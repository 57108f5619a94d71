### A file that can be read in several ways. Each format-ask-… is a clause that says why, and each
### format-read-… is a clause that names one reading. Code gives a reading its capital.

# $ways is from 2 to 4.
format-ask-which = { $cause }, so the file can be read in { $ways } ways
format-read-both = { $first }, and { $second }
format-read-with-answer = { $reading } ({ $answer })
format-read-needs-legend = needs a legend
format-read-needs-ends = needs its ends
# A move is from one room to the next.
format-steps-and-moves = { count-steps }, { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
}

format-ask-heading = the first line counts up as a heading does
format-read-heading = it is a heading
format-ask-letter-in-row = this line has a letter, but looks like a row
format-ask-word-of-tiles = this line has a word, but only tiles
format-read-first-row = it is the first row
format-read-title = it is the title

format-ask-spacing = there is a space between every two tiles
format-read-spacing-left-out = those spaces are no cells
format-read-spacing-is-floor = those spaces are floor
format-ask-empty-lines = the grid has empty lines in it
format-read-empty-line-left-out = an empty line is no row
format-read-empty-line-is-floor = an empty line is a row of floor
format-ask-indent = every row begins with spaces
format-read-indent-left-out = the indent is left out
format-read-indent-is-floor = the indent is floor
format-ask-margin = spaces make the grid wider
format-read-margin-left-out = the spaces on the right are left out
format-read-margin-is-floor = the spaces on the right are floor
format-ask-outer-cells = an outer row or column has only empty cells
format-read-outer-cells-are-floor = they are floor
format-read-outer-cells-left-out = they are outside the maze

format-ask-turned-size = the size is { $height } by { $width }, but the grid has { $width } lines of { $height }
format-read-columns-first = the size gives the columns first
format-read-rows-first = the size gives the rows first
format-ask-frame = no start is marked, and the first cell is in a frame
format-read-ends-in-frame = the gaps in the frame are the ends
format-read-ends-first-and-last = the first and last open cells are the ends
format-read-ends-in-corners = the corners are the ends
format-ask-ends-in-text = the text around the grid seems to place the ends
format-read-row-and-column = its pairs are (row, col)
format-read-x-and-y = its pairs are (x, y)
format-ask-several-mazes = this follows an empty line, and may be another maze; expected one to a file
format-read-one-maze = it is all one maze
format-ask-one-is-floor = there is a route only if 1 is floor
format-read-digits = { $wall } is wall and { $floor } is floor

format-ask-gap = an end is not marked, and the border has a gap
format-read-ends-in-gaps = the gaps are the ends
format-read-contest-ends = the ends are those of a contest
format-ask-pacman = this looks like a Pacman layout, but Pacman has no { $symbol }
format-read-dots-are-hostages = every dot is a hostage
format-read-dots-are-floor = dots are floor
format-ask-letters = { $letters } may have another meaning here than in this game
format-read-letter = { $letter } is { $meaning ->
    [wall] wall
    [floor] floor
    [trap] a trap
    [crate] a crate
    [plate] a plate
    [gate] a gate
    [guard] the guard
   *[hostage] a hostage
}
