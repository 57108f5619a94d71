### What can be wrong with a deck, and the words that its captions are filled with.

deck-too-large = a deck has at most { $most } MiB, with the files that it holds
deck-not-toml = the deck has a mistake
deck-no-scenes = a deck needs at least one [[scene]]
deck-too-many-cells = the deck is too large: its scenes have at most 4,194,304 cells in all
deck-maze-too-large = { $size } is too large: a scene's maze has at most 1,024 cells a side
deck-outside-maze = { $cell } is outside the maze, which has { $rows ->
    [one] { $rows } row
   *[other] { $rows } rows
} and { $cols ->
    [one] { $cols } column
   *[other] { $cols } columns
}
deck-no-maze = no scene before has a maze, so this one needs `maze`, `graph`, `file` or `generate`
deck-two-mazes = a scene takes only one of `maze`, `graph`, `file` and `generate`
deck-maze-and-picture = a scene has a maze or a picture, but not both
deck-nothing-to-play = a scene that is played has a maze, and no `exercise`
deck-cannot-melt = only a maze of at most 1,000 open cells, whose start is one of them, melts into a graph
deck-nothing-to-overlay = an overlay needs a graph, or a pause with `melt`; `edges` and `order` need "dfs" too
deck-exercise-with-searches = an exercise says how to search, so its scene has no `algorithms`, `order`, `stop`, `estimate` or `pauses`
deck-search-twice = { $search } is in this scene already
deck-too-many-searches = a scene shows at most { $most } searches
deck-panel-without-searches = a panel needs `algorithms` in its scene
deck-pause-without-searches = a scene with no `algorithms` can pause only at "start"
deck-pause-out-of-order = this pause is earlier in the search than the one before it
deck-unknown-pause = expected "start", "step N", "ring N", "end" or "route"
deck-speed-out-of-range = expected from 0.1 to 1,000,000 steps a second
deck-nothing-to-link = this scene has no maze to link to; give `qr` an address
deck-link-too-long = this link has { $length } letters, and a code that a room can read at most { $most }
deck-damaged-file = this file's `base64` is damaged
deck-file-not-embedded = it is not in the deck; `maze-rescue convert DECK whole.toml` puts it there
deck-in-maze = in this maze: { $why }
deck-in-picture = in this picture: { $why }
deck-is-a-translation = this is a translation; name the deck or the pack that it lies beside
deck-translation-differs = a translated text takes as many clicks as its original, and names the same picture

deck-no-route-yet = no route yet
deck-lone-brace = this brace has no partner; write it twice to show it
deck-no-placeholder = expected a placeholder such as { "{" }bfs.visited{ "}" } or { "{" }verdict{ "}" }; to show a brace, write it twice
# $expected is a whole clause: "expected bfs, dfs or astar".
deck-before-the-dot = { $expected } before the dot
deck-after-the-dot = { $expected } after the dot
deck-missing-search = { $placeholder } needs "{ $search }" in this scene's `algorithms`
deck-no-searches = { $placeholder } needs `algorithms`
deck-unknown-condition = expected "route", "no route", "unchanged" or a claim such as "dfs.steps > bfs.steps"
deck-condition-needs-search = this needs "{ $search }" in the scene's `algorithms`
deck-no-otherwise = `when` needs an `otherwise`

deck-picture-too-large = a picture's file has at most 16 MiB
deck-picture-side-too-long = a picture has at most 8,192 pixels a side
deck-too-many-pixels = a deck's pictures have at most 67 million pixels in all
deck-picture-unreadable = it cannot be read: { $why }
deck-picture-not-svg = expected a PNG, a JPEG or an SVG; as an SVG, { $why }
deck-picture-empty = it has no pixels
