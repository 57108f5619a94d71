### Why a command cannot do what was asked. Most follow "error:", with no capital and no full stop.

# $why is a whole clause.
cli-in-argument = in { $flag }, { $why }
cli-in-walls = in the walls, { $why }
cli-in-moves = in the moves, { $why }
cli-in-scenario = from { $start } to { $goal }, { $why }
cli-wall-refused = wall { $wall } is refused: { $why }
cli-output-failed = cannot write to standard output: { $why }
cli-no-scratch-folder = no temporary folder can be made: { $why }

# $search is a name that is typed, such as "iddfs".
cli-search-stopped = { $marks ->
    [one] { $search } stopped after { $marks } mark, so it has no answer; raise --limit, or use bfs
   *[other] { $search } stopped after { $marks } marks, so it has no answer; raise --limit, or use bfs
}
cli-zip-needs-folder = { $file }: a folder of levels, and nothing else, is written as a .zip
cli-deck-needs-toml = { $file }: a deck is written as a .toml; `render` makes a PDF of it
cli-new-deck-needs-toml = { $file }: expected a name that ends in .toml
cli-graph-needs-dot = { $file }: a graph is written as a .dot
cli-no-goal = this graph has no goal, so it has no route to print; name one with --goal
cli-nothing-to-overlay = --overlay is for a graph; `edges` and `order` need --algorithms dfs too
cli-no-mud = mud cannot matter with --mud 0
cli-ends-without-file = --start and --goal need a FILE; the built-in mazes have their own
cli-class-is-no-folder = { $file }: --class needs a folder, with a file or a folder for each student; unpack a ZIP first
cli-no-submissions = { $folder } has no submissions
cli-marks-among-submissions = --out is the folder of submissions; write the marks to another
cli-no-placeholder = COMMAND needs a { "{}" } for each student's file, as in `python3 { "{}" }`
cli-no-links = { $file } is missing, or has no links; give --homework the folder that `generate --students` wrote
cli-not-homework = it has a link that is not to homework
cli-no-codes = { $codes } has no hand-in code for the homework in { $homework }; a code begins with `mrh1-`
cli-not-a-web-address = expected an address that begins with https://
cli-race-in-design = This is a Race, and the tool is for Escort and Detour. `check` solves a Race.
cli-board-size = a board is from 3x4 to { $most }x{ $most }
cli-no-such-world = --world is a number from 1 to { $most }
cli-moves-without-turns = --moves needs a level with `mode: escort` or `mode: race`; for a Detour, use --walls
cli-own-tiles-for-program = a program's input cannot hold a level's own tiles; use a maze without them, or grade a --trace
# $tool is "trim" or "--without".
cli-needs-escort = { $tool } needs one Escort level
cli-too-many-in-picture = a picture shows at most { $most } searches
cli-too-many-in-window = at most { $most } searches fit side by side
cli-search-flags-for-deck = a deck has its own searches and pauses; of one, --pause picks a slide
cli-deck-flags-for-maze = --handout, --notes and --pause are for a deck
cli-handout-needs-pdf = a handout is a .pdf
cli-deck-needs-pdf = { $file }: a whole deck makes a .pdf; for a picture of one slide, add --pause
cli-slide-as-gif = a slide makes a .pdf, an .svg or a .png
cli-bad-slide-number = expected a scene such as 3, or a pause such as 3.2
cli-no-such-scene = { $scenes ->
    [one] the deck has { $scenes } scene
   *[other] the deck has { $scenes } scenes
}
cli-no-such-pause = { $pauses ->
    [one] scene { $scene } has { $pauses } pause
   *[other] scene { $scene } has { $pauses } pauses
}
cli-no-window = this build has no window; `maze-rescue --help` lists what it can do, and a build without --no-default-features has the game

cli-two-stdins = it can hold the maze or the trace, but not both
cli-maze-and-edits-on-stdin = it can hold the maze or the edits, but not both
cli-edits-need-bfs = --edits repairs the route of bfs, and prints `steps` or `json`
cli-is-a-pack = this is a pack; name one of its levels
cli-is-a-pack-with-example = { cli-is-a-pack }, such as { $file }
cli-is-a-deck = this is a deck, and no one maze; in a .toml file, `talk` gives it and `render` prints it
