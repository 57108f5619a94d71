### Model-translated.

json-too-large = JSON 太大；上限是 256 MiB
json-invalid = 这不是有效的 JSON：{ $why }
json-no-grid = 这个 JSON 中没有网格；`maze`、`grid`、`map`、`layout` 或 `cells` 下应有一个列表
json-no-rows = 这个 JSON 列表没有分行；其中应有子列表，或给出 `width`
json-no-sides = 这个 JSON 格子应有 `north`、`east`、`south` 和 `west`，或 `top`、`right`、`bottom` 和 `left`，值为 true 表示有墙
json-expected-digits = 0、1 或 2（在这个 JSON 网格中）
json-expected-tiles = 地块（在这个 JSON 网格中）
json-end-outside = 这个位置在迷宫之外；迷宫有 { format-rows-and-columns }，从 0 数起
json-bad-end = JSON 中应有一对整数、`row` 和 `col`，或 `x` 和 `y`


json-no-outer-wall = JSON 中的格子外围没有墙
json-true-is-open = true 表示这一侧敞开
json-true-is-wall = true 表示墙

json-unclear-order = JSON 没有说明哪个数是行
json-row-first = 数对是 [行, 列]
json-x-first = 数对是 [x, y]
