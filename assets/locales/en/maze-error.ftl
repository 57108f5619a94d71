### Mistakes in a typed cell or size, and in a level's own tiles.

maze-error-not-a-cell = expected ROW,COL counted from 0, such as 3,2
maze-error-not-a-size = expected ROWSxCOLS, such as 21x31
maze-error-side = a maze has from 1 to 16,384 cells a side
maze-error-not-an-order = expected the letters r, d, l and u once each, such as urdl
maze-error-not-a-mud-cost = expected a whole number from 2 to 99
maze-error-too-small = { $rows }x{ $cols } is too small: the start and the hostage need a cell each
maze-error-too-large = { $rows }x{ $cols } is too large: a maze has at most 16,384 cells a side

# The words of a `tile` line, such as blocks, player and right, are typed in English.
maze-error-built-in-symbol = `{ $symbol }` is a built-in tile; expected another character, such as % or @
maze-error-invisible-symbol = a tile needs a character that can be seen, such as % or @
maze-error-unknown-trait = unknown trait { $found }; expected blocks, one-way, becomes, portal or name
maze-error-missing-value = `{ $keyword }` needs more, as in `blocks crate, one-way left, becomes ^, name Ice`
maze-error-missing-comma = found { $found } after `portal`; expected a comma between traits
maze-error-not-a-mover = found { $found }; expected player, rescuer, guard or crate, or a comma before the next trait
maze-error-not-a-direction = found { $found }; expected right, down, left or up, or a comma before the next trait
maze-error-not-a-symbol = found { $found } after `becomes`; expected one character, such as # . or ^, and a comma before the next trait
maze-error-repeated-trait = `{ $keyword }` is given twice
maze-error-long-name = a tile's name has at most { $most } characters
maze-error-portal-becomes = a portal cannot become anything
maze-error-too-many-tiles = a level has at most { $most } tiles of its own
maze-error-repeated-tile = `tile { $symbol }` is given twice, with different traits
# $mode is as a file has it: sandbox or race.
maze-error-wrong-mode = a level's own tiles work only with `mode: escort` or `mode: detour`, and not in { $mode }
maze-error-becomes-in-detour = `{ $symbol }` has `becomes`, which works only with `mode: escort`: a Detour has no turns
maze-error-unknown-successor = `{ $symbol }` becomes `{ $next }`; expected # . ^ or another of the level's own tiles
maze-error-becomes-portal = `{ $symbol }` becomes `{ $next }`, but nothing can become a portal
maze-error-unpaired-portal = the portal `{ $symbol }` has { $cells ->
    [0] no cell
    [1] one cell
   *[other] more than two cells
}; expected exactly two
maze-error-misspelt-trait = unknown trait { $found }; did you mean `{ $near }`?
