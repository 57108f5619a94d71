### Model-translated.

grading-case-untitled = { $subject ->
    [maze] Лабиринт
   *[graph] Граф
}

grading-case-corridor = Коридор
grading-case-fork = Развилка
grading-case-two-ways = Два обхода, а пути нет
grading-case-open-edges = Открытые края
grading-case-round-the-mud = В обход грязи
grading-case-room = Комната, а пути нет
grading-case-cheaper-way = Находится путь дешевле
grading-case-branches = Ответвления, а пути нет
grading-case-wall = Стена на пути
grading-case-marshland = Болото
grading-case-everything = Всего понемногу
grading-case-road = Дорога
grading-case-one-way = Одностороннее движение, а пути нет
grading-case-direct-way = Напрямик дороже
grading-case-rings = Циклы, а пути нет
grading-case-misleads = Оценка обманывает

grading-case-fresh-maze = Новый лабиринт { $size }
grading-case-fresh-maze-without-route = Новый лабиринт { $size }, а пути нет
grading-case-large-maze = Большой лабиринт { $size }, а пути нет
grading-case-fresh-graph = Новый граф из { $nodes ->
    [one] { $nodes } вершины
    [few] { $nodes } вершин
   *[many] { $nodes } вершин
}
grading-case-fresh-graph-without-route = Новый граф из { $nodes ->
    [one] { $nodes } вершины
    [few] { $nodes } вершин
   *[many] { $nodes } вершин
}, а пути нет
grading-case-large-graph = Большой граф из { $nodes ->
    [one] { $nodes } вершины
    [few] { $nodes } вершин
   *[many] { $nodes } вершин
}, а пути нет
