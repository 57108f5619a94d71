### Model-translated.

trace-file-found = здесь { $lack }
trace-file-empty = нет ни одной { $subject ->
    [graph] вершины
   *[maze] клетки
} и вообще ничего нет
trace-file-other-lines = нет ни одной { $subject ->
    [graph] вершины
   *[maze] клетки
}, есть только строки вроде { $line }
trace-file-expected = для каждой { $subject ->
    [graph] вершины
   *[maze] клетки
}, которую берёт поиск, нужна своя строка, а в ней только { $form }
trace-file-name = её имя: { $example }
trace-file-row-and-column = её координаты (строка и столбец): `1 2`, `1,2`, `(1, 2)` или `[1, 2]`
