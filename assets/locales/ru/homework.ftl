### Model-translated.

homework-untitled = Домашнее задание
homework-about = Домашнее задание: без подсказок и исправлений
homework-pick-pushed = { $subject ->
    [maze] Выбирайте клетки в том порядке, в каком они попадают в стек, а в конце — заложника.
   *[graph] Выбирайте вершины в том порядке, в каком они попадают в стек, а в конце — цель.
}
homework-pick-taken = { $subject ->
    [maze] Выбирайте клетки в том порядке, в каком их берёт поиск. Когда он остановится, выберите заложника.
   *[graph] Выбирайте вершины в том порядке, в каком их берёт поиск. Когда он остановится, выберите цель.
}
homework-neighbour-order = Порядок соседей: { $order }.
homework-mud-cost = Шаг стоит 1, а шаг в грязь — { $mud }.
homework-first-pick = Выбор 1 — это старт, { $node }.
homework-last-pick = Выбор { $pick } — { $node }.
homework-finished = Готово. Всего выбрано: { $picks }.
homework-hand-in = Сдать
homework-restart = Начать этот поиск заново
homework-next-search = Дальше
homework-code-title = Сдайте этот код
homework-code-about = В нём записаны ваши ответы. Если измените хоть один, сдайте новый код.
homework-unfinished = Вы не закончили: { $searches }.
homework-copy-code = Копировать код
homework-code-copied = Код скопирован. Вставьте его туда, куда просил учитель.

homework-marking-rule = За каждый поиск — до { $marks ->
    [one] { $marks } балла
    [few] { $marks } баллов
   *[many] { $marks } баллов
}, по доле верных ответов до первой ошибки.
homework-wrong-pick = Выбор { $pick }: { $why }
homework-right-before = Верных ответов до этого, не считая старта: { $right } из { $picks }.

homework-sheets-title = Поиск вручную
homework-key-title = Поиск вручную: ответы
homework-sheet-heading = { $student }: { $search } вручную
homework-key-heading = { $student }: { $search }, ответы
homework-table-heading = { $student }: { $search }
homework-qr-label = Выполнить на экране
homework-qr-caption = Или решите на телефоне
homework-graph-ends = Найдите путь из вершины <b>{ $start }</b> к цели — вершине <b>{ $goal }</b>. Число на ребре — его стоимость в обе стороны.
homework-graph-order = Перебирайте соседей вершины <b>по алфавиту</b>.
homework-maze-ends = Клетка записывается так: <b>строка,столбец</b>. Найдите путь от робота в клетке <b>{ $start }</b> к заложнику в клетке <b>{ $hostage }</b>.
homework-maze-order = Перебирайте соседей клетки в таком порядке: <b>{ $ways }</b>.
homework-sheet-mud-cost = Шаг стоит 1, а шаг в грязь — <b>{ $mud }</b>.
homework-spare-rows = Возможно, понадобятся не все строки таблицы.
homework-questions = { $subject ->
    [maze] Шагов в пути: { $steps }. Его стоимость: { $cost }. Посещено клеток: { $visited }.
   *[graph] Шагов в пути: { $steps }. Его стоимость: { $cost }. Посещено вершин: { $visited }.
}
homework-route = Путь: { $route }
