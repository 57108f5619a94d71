### Reading a maze from JSON. A mistake follows the file's name.

json-too-large = the JSON is too large; the limit is 256 MiB
json-invalid = this is no valid JSON: { $why }
json-no-grid = this JSON has no grid; expected a list under `maze`, `grid`, `map`, `layout` or `cells`
json-no-rows = this JSON list has no rows; expected lists in it, or a `width`
json-no-sides = expected this JSON cell to have `north`, `east`, `south` and `west`, or `top`, `right`, `bottom` and `left`, each true for a wall
# format-unexpected's $expected.
json-expected-digits = 0, 1 or 2 in this JSON grid
json-expected-tiles = tiles in this JSON grid
json-end-outside = this is outside the maze, which has { format-rows-and-columns }, counted from 0
json-bad-end = expected the JSON to have a pair of whole numbers, `row` and `col`, or `x` and `y`

## Why the reading is in doubt, and then the readings to choose from

json-no-outer-wall = the JSON's cells have no wall around them
json-true-is-open = true is an open side
json-true-is-wall = true is a wall

json-unclear-order = the JSON does not say which number is the row
json-row-first = a pair is [row, col]
json-x-first = a pair is [x, y]
