### What is wrong with a maze file of any format, and what to do about it.

format-severity = { $severity ->
    [warning] warning
   *[error] error
}

format-unreadable = cannot be read: { $why }
format-input-too-large = the input is too large; the limit is { $limit }
format-not-utf8 = this character is not UTF-8; open the file in the program that made it, and choose UTF-8 under Save As
format-more-errors = there are more errors than are shown

# $found is a piece of the file. $expected is a noun phrase, such as a format-expected-… message.
format-unexpected = found { $found }; expected { $expected }
# $why is a whole clause, here and below.
format-in-line = in { $line }: { $why }
format-uneven-row = this row has { $cells ->
    [0] no cells
    [one] { $cells } cell
   *[other] { $cells } cells
}; { $source ->
    [first-row] expected { $usual }, like the first
    [other-rows] expected { $usual }, like the others
    [stated-size] expected { $usual }, as the size says
   *[unnamed] expected { $usual }
}
format-no-grid = there is no maze here; expected a grid
format-no-cells = the maze has no cells; expected at least one
format-too-large = the maze is too large; the limit is 16,384 cells a side
format-too-large-for-window = the maze is too large; the limit is 4,096 cells a side in a window, and 16,384 on the command line

format-rows-and-columns = { $rows ->
    [one] { $rows } row
   *[other] { $rows } rows
} and { $cols ->
    [one] { $cols } column
   *[other] { $cols } columns
}
format-given-end-outside = { $mark ->
    [start] the start
   *[goal] the goal
} at { $cell } is outside the maze, which has { format-rows-and-columns }, counted from 0
format-written-end-outside = { $mark ->
    [start] the start
   *[goal] the goal
} is outside the maze, which has { format-rows-and-columns }, counted from 1
format-cell-outside = this cell is outside the maze, which has { format-rows-and-columns }, counted from 0
# $format is a value of --format. The JSON keys and the objects' names are typed in English.
format-no-start = { $format ->
    [hex] there is no start; expected its x,y after an empty line
    [json] there is no start; expected the JSON to have `start`
    [text] there is no start; expected an S
    [pacman] there is no start; expected a P
    [micromouse] there is no start; expected an S
    [png] there is no start; expected a green mark, or an opening in the border
    [tiled] there is no start; expected an object named start
   *[other] there is no start
}
format-no-hostage = { $format ->
    [hex] there is no hostage; expected its x,y after the start's
    [json] there is no hostage; expected the JSON to have `goal`, `end` or `exit`
    [text] there is no hostage; expected an H
    [pacman] there is no hostage; expected a dot
    [micromouse] there is no hostage; expected a G
    [png] there is no hostage; expected a red mark, or an opening in the border apart from the start
    [tiled] there is no hostage; expected an object named hostage
   *[other] there is no hostage
}
format-buried-ground = { $ground ->
    [crate] a crate, which blocks like a wall
    [gate] a closed gate, which blocks like a wall
   *[wall] a wall
}
format-buried-mark = { $mark ->
    [start] the start at { $cell } is on { format-buried-ground }, so no route leaves it
   *[hostage] the hostage at { $cell } is on { format-buried-ground }, so no route reaches it
}
format-second-start = a second start, at { $cell }; expected one for each figure, and { $first } is the first
format-second-guard = a second guard, at { $cell }; expected one at most, and { $first } is the first

# Items in a list of the symbols that a file has.
format-symbol-space = a space
format-symbol-tab = a tab, whose width is unknown
format-symbol-ellipsis = `…`, which a word processor makes of three dots
format-symbol-times = { $symbol } (×{ $times })
format-also-has = { $why }; it also has { $symbols }
# $places is a list of LINE:COLUMN.
format-see-also = { $why }; see also { $places }

# Advice under an error. What follows a flag or a key is typed as it stands.
format-fix-start-in-deck = The scene can give it: start = "ROW,COL"
format-fix-start = You can give it with --start ROW,COL
format-fix-goal-in-deck = The scene can give it: goal = "ROW,COL"
format-fix-goal = You can give it with --goal ROW,COL
format-fix-ends-in-deck = Or give the scene a `start` and a `goal`, as "ROW,COL"
format-fix-ends = Or give both ends, from 0: --start ROW,COL --goal ROW,COL
format-fix-walls-in-deck = Or say in the scene: legend = ["NAME=wall"]
format-fix-walls = Or say which they are: --legend NAME=wall
format-fix-symbols-in-deck = Say in the scene what each one is: legend = { $legend }
format-fix-symbols = Say what each one is: { $flags }
format-fix-roles = A ROLE is wall, floor, start, hostage or mud.
format-fix-reading = { $reading }: { $flags }
format-fix-see-reading = To see a reading, `convert` the file to a .maze file with its flags.

format-link-not-a-code = this is not a Maze Rescue link or code
format-link-newer = this link is from a newer Maze Rescue; update the game to open it
format-link-too-large = this is too large for a link; share its file instead
format-link-damaged = this link is cut off or damaged; copy all of it again
format-link-too-many-searches = this link compares { $found } searches, and at most { $limit } fit side by side
format-legend-not-an-entry = expected SYMBOL=ROLE, such as X=wall
format-unknown-role = found `{ $role }`; { $why }
format-bad-value = found { $found }; { $why }
format-misspelt-key = unknown key { $key }; did you mean `{ $near }`?
format-unknown-key = unknown key { $key }; the keys are { $keys }
format-repeated-key = `{ $key }` is given twice, with different values
format-not-a-whole-number = found { $found }; expected a whole number
format-unknown-extension = expected a name that ends in .maze, .txt, .csv, .png, .map or .tmx
format-too-many-cells-to-write = a Tiled map holds at most { $most } cells in all its layers
format-too-many-hostages-to-write = a Tiled map holds at most { $most } hostages
format-is-a-graph = this is a graph, and no maze; `solve`, `compare`, `render` and `grade` take it
format-end-is-no-cell = this is read as a maze, where { $mark ->
    [start] the start
   *[goal] the goal
} cannot be { $typed }: { $why }; for a graph, give its --format
format-directed-maze = this is read as a maze, which cannot be directed; for an edge list, add --format edges
format-link-holds-a-pack = this link holds a pack, and no one maze; `play` and `check` open it
format-link-holds-a-deck = this link holds a deck, and no one maze; `talk` gives it
