### Model-translated.

json-too-large = JSON слишком велик; предел — 256 МиБ
json-invalid = это некорректный JSON: { $why }
json-no-grid = в этом JSON нет сетки; ожидается список под ключом `maze`, `grid`, `map`, `layout` или `cells`
json-no-rows = в этом списке JSON нет строк; ожидаются вложенные списки или ключ `width`
json-no-sides = у этой клетки в JSON должны быть `north`, `east`, `south` и `west` или `top`, `right`, `bottom` и `left`, где true означает стену
json-expected-digits = 0, 1 или 2 в этой сетке JSON
json-expected-tiles = плитки в этой сетке JSON
json-end-outside = эта клетка находится вне лабиринта: в нём { format-rows-and-columns }, счёт с 0
json-bad-end = в JSON ожидается пара целых чисел, `row` и `col` или `x` и `y`


json-no-outer-wall = вокруг клеток из JSON нет стены
json-true-is-open = true — проход
json-true-is-wall = true — стена

json-unclear-order = из JSON неясно, какое из чисел — строка
json-row-first = пара — это [строка, столбец]
json-x-first = пара — это [x, y]
