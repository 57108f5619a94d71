### The editor's page, its tools and its verdict.

editor-name = Editor

# Shortcuts. Each is also the label of its button.
editor-key-brush = Brush
editor-key-line = Line
editor-key-rectangle = Rectangle
editor-key-fill = Fill
editor-key-picker = Picker
editor-key-select = Select
editor-key-try = Play
editor-key-solution = Watch the solution
editor-key-mode = Mode
editor-key-details = Title and details
editor-key-resize = Resize
editor-key-generate = Generate
editor-key-mirror = Mirror
editor-key-flip = Flip
editor-key-rotate = Rotate
editor-key-harder = Make this harder
editor-key-spare = What is spare here?
editor-key-tiles = Own tiles
editor-key-new = New level
editor-key-load = Load a changed file

editor-not-saved-yet = Not saved yet
editor-in-hand = { $tool }: { $brush }
editor-row-col = row,col
editor-mode = Mode: { $mode }
editor-watch-failure = Watch how it fails
editor-download = Download
editor-open-file = Open a file
editor-copy-text = Copy as text
editor-copy-selection = Copy selection
editor-paste = Paste a maze
editor-clear-selection = Clear selection

# Brushes.
editor-wall = Wall
editor-hostage = Hostage
editor-player = Player
editor-start = Start of both

# Notices.
editor-maze-copied = The maze is copied as text.
editor-selection-copied = The selection is copied as text.
editor-too-large = That is too large to go into this maze.
editor-cannot-turn = The selection would not fit once turned.
editor-size-limit = A maze has from 1 to 4,096 cells a side.
editor-hostage-first = Place a hostage first.

# The searches for a harder level, and for cells that it does not need.
editor-seeking-harder = Looking for a harder one…
editor-stop = Stop ({ $percent }%)
editor-spare-count = { $cells } spare
editor-made-harder = { $summary } Undo brings yours back.

# A mistake in the level.
editor-header-mistake = In the line “{ $line }”: { $mistake }
editor-use-line = Use “{ $line }”
editor-remove-line = Remove it
editor-mend-header = Mend the line in the header first.
# $mistake is a whole sentence that lacks its full stop.
editor-tile-mistake = { $mistake }.

# Each verdict is a headline, and then its notes.
editor-verdict = verdict
editor-checking = Checking…
editor-solver-at-work = The solver is at work.
editor-no-verdict = No verdict
editor-no-hostage = No hostage
editor-place-one = Place one from the palette.
editor-no-route = No route
editor-cannot-reach = The rescuer cannot reach a hostage.
editor-only-in-escort = The other pieces come alive in Escort mode.
editor-won-by-waiting = Won by waiting
editor-put-a-trap = Put a trap on the rescuer's route.
editor-winnable = Winnable, par { $par }
editor-saves-par = Saving writes this par into the file.
editor-best = Best: { count-steps }
editor-greedy-is-best = Placing each wall where it helps most finds this too.
editor-greedy-falls-short = Placing each wall where it helps most falls short of it.
editor-unwinnable = Unwinnable
editor-nothing-wins = No sequence of moves wins.
# $ending is a whole clause: "the guard caught the player at 3,4".
editor-at-best = At best, { $ending }.
editor-unknown = Unknown
editor-too-many-states = It has more states than the solver tries. Saving keeps its par.
