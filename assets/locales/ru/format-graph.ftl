### Model-translated.

graph-file-not-text = это не текст; ожидается граф, сохранённый в UTF-8
graph-file-empty = граф пуст; ожидается хотя бы одна вершина
graph-file-unclosed = это нигде не закрыто; ожидается `{ $mark }`
graph-file-too-large = граф слишком велик; наибольшее число { $of ->
    [nodes] вершин
    [edges] рёбер
    [fields] полей в строке
    [values] значений у одной вершины
    [brackets] уровней скобок
    [chain-edges] рёбер в цепочке
    [attributes] атрибутов в списке
    [label-bytes] байтов в общей метке
   *[matrix-nodes] вершин в матрице
} — { $limit }
graph-file-bad-weight = { $found } не может быть весом; { $why }
graph-file-bad-estimate = { $found } не может быть оценкой; { $why }
graph-file-unclear-comma = эта запятая может отделять как дробную часть, так и тысячи; замените её точкой или уберите
graph-file-repeated-node = { $name } встречается здесь второй раз; каждая вершина указывается только однажды
graph-file-unclear-space = этот пробел может быть частью имени, а может завершать его; возьмите имена с пробелами в кавычки и используйте один вид разделителя


graph-file-undirected-dot = в `graph` рёбра идут в обе стороны, поэтому --directed неприменим; для одного направления пишите `digraph` и `->`
graph-file-repeated-role = `role={ $role }` стоит уже у второй вершины; ожидается только одна
graph-file-bad-label = эта метка служит весом ребра; { $why }
graph-file-label-with-unit = эта метка — не просто число, поэтому стоимость ребра равна 1; задайте ребру `weight`
graph-file-position = эта позиция не учитывается; ожидается `pos="x,y"`


graph-file-unclear-weight-column = вес может быть в нескольких столбцах; назовите один из них `weight`
graph-file-unclear-heading = эта строка может быть заголовком или ребром; для заголовка напишите `from to`, а для ребра добавьте вес 1
graph-file-wrong-counts = эти числа не сходятся со списком: ниже { $edges ->
    [one] { $edges } ребро
    [few] { $edges } ребра
   *[many] { $edges } рёбер
}; исправьте или уберите их, а если это ребро, добавьте вес
graph-file-unclear-counts = эта строка может быть ребром, а может задавать размеры графа и старт; уберите её или поставьте над ней заголовок `from to weight`
graph-file-unclear-dash = этот дефис может быть частью имени, а может соединять два; поставьте вокруг него пробелы или возьмите имя в кавычки
graph-file-mixed-arrows = одни рёбра идут в одну сторону, другие в обе; ожидается один вид рёбер, а двустороннее записывается двумя строками
graph-file-matrix-market = это файл Matrix Market; чтобы прочитать его как список рёбер, уберите первую строку и строку с размерами


graph-file-unclear-number = это число может быть весом или вершиной; вес запишите как `B(3)`, а имя возьмите в кавычки
graph-file-unclear-chain = вторая стрелка может продолжать цепочку или список; ожидаются соседи одной вершины, например `A -> B, C`
graph-file-node-link = здесь вершины и рёбра перечислены отдельно; ожидается каждая вершина с её соседями, например { "{" }"A": ["B"]{ "}" }


graph-file-not-square = в этой строке { $found ->
    [one] { $found } вес
    [few] { $found } веса
   *[many] { $found } весов
}; ожидается { $rows }, так как в матрице { $rows ->
    [one] { $rows } строка
    [few] { $rows } строки
   *[many] { $rows } строк
}
graph-file-wrong-heading = в заголовке { $found ->
    [one] { $found } имя
    [few] { $found } имени
   *[many] { $found } имён
}; ожидается { $rows }, по одному на строку
graph-file-unknown-row = нет столбца с именем { $name }; у строк и столбцов должны быть одни и те же имена
graph-file-unclear-corner = первые строка и столбец могут быть именами или весами; напишите в углу `node` для имён или 0 для весов


graph-file-expected-mark = ожидается `{ $mark }`
graph-file-expected-name = ожидается имя вершины
graph-file-expected-weight = ожидается вес
graph-file-expected-weight-key = ожидается вес, например { "{" }'weight': 3{ "}" }
graph-file-expected-nothing = после закрывающей скобки ничего быть не должно
graph-file-expected-comma = ожидается `,` или закрывающая скобка
graph-file-expected-item = ожидается имя, число или скобка
graph-file-expected-escape = ожидается экранированный символ, например \" или \u00f6
graph-file-expected-neighbours = ожидаются соседи, например ["B", "C"] или { "{" }"B": 3{ "}" }
graph-file-expected-pair = ожидаются имя и вес, например ("B", 3)
graph-file-expected-line = ожидается вершина с её соседями, например `A: B C`
graph-file-expected-dot-name = ожидается имя вершины; ключевое слово или имя со знаками нужно взять в кавычки
graph-file-expected-end-of-file = ожидается конец файла: в нём может быть только один граф
graph-file-expected-graph = ожидается `graph` или `digraph`
graph-file-expected-value = ожидается значение
graph-file-expected-arrow = ожидается `->`, так как это `digraph`
graph-file-expected-dashes = ожидается `--`, так как это `graph`, а не `digraph`
graph-file-expected-port = ожидается порт
graph-file-expected-attribute = ожидается атрибут, например `weight=3`, или `]`
graph-file-expected-quoted = ожидается текст в кавычках
graph-file-expected-edge = ожидаются два имени и, возможно, вес, например `A B 3`
graph-file-expected-end-of-edge = ожидается конец ребра; имя с пробелом или запятой нужно взять в кавычки
graph-file-expected-bare-edge = ожидается ребро без скобок, например `A B 3`
graph-file-expected-link = ожидается `->` для одного направления или `--` для обоих
