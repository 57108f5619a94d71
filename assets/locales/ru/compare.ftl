### Model-translated.

compare-name = Сравнение
compare-too-large = Размер этого лабиринта — { $size }, а поиски сравниваются на поле до 2048x2048 клеток.
compare-too-large-for-graph = В виде графа можно показать лабиринт, где не больше 1000 свободных клеток.
compare-tree-too-large = Дерево показывает не больше { $marks ->
    [one] { $marks } пометки
    [few] { $marks } пометок
   *[many] { $marks } пометок
}.
compare-show-panels = Показать панели: { $title }
compare-plot-visited = — посещено
compare-plot-frontier = ··· фронт

compare-ring = Слой
compare-step-back = Назад
compare-step = Шаг
compare-to-start = В начало
compare-to-end = В конец
compare-embed = Код для вставки
compare-progress = Шаг { $step } из { $last }, { $speed } в секунду
compare-progress-and-tip = { $progress }. { $tip }
compare-tip-paint = Рисуйте мышью.
compare-tip-graph = Тяните вершину. Щёлкните ребро или две вершины, чтобы их связать.
compare-tip-node = Щёлкните другую вершину, чтобы их связать.
compare-tip-edge = Введите его вес.

compare-start-here = Старт здесь
compare-goal-here = Цель здесь
compare-no-goal = Без цели
compare-lighter = Легче
compare-heavier = Тяжелее
compare-cut = Убрать
compare-directed = Орграф

compare-panel-frontier = Очередь или стек
compare-panel-code = Псевдокод
compare-panel-sentence = Пояснение
compare-panel-counters = Счётчики
compare-panel-plot = График
compare-panel-verdict = Итог
compare-panel-tree = Дерево родителей
compare-arrows = Стрелки к родителям
compare-tint = Цвет по расстоянию
compare-as-graph = В виде графа
compare-numbers = Числа
compare-numbers-choice = { $numbers ->
    [order] Числа: порядок
    [distance] Числа: расстояние
    [cost] Числа: стоимость
    [times] Числа: время
   *[none] Числа: нет
}
compare-overlay = Разметка графа
compare-overlay-choice = { $overlay ->
    [sides] Разметка: доли
    [edges] Разметка: рёбра
    [order] Разметка: порядок
   *[none] Разметка: нет
}

compare-searches = Алгоритмы
compare-searches-most = Одновременно — не больше { $most }.
compare-order = Порядок
compare-order-arrows = Порядок: { $arrows }
compare-order-by-name = Порядок: имена
compare-order-as-listed = Порядок: список
compare-try-first = { $direction ->
    [right] Сначала вправо
    [down] Сначала вниз
    [left] Сначала влево
   *[up] Сначала вверх
}
compare-stop = Когда закончить
compare-stop-choice = { $stop ->
    [taken] Стоп: взята
   *[marked] Стоп: помечена
}
compare-estimate-choice = { $estimate ->
    [h] Оценка: h
    [euclidean] Оценка: Евклид
    [none] Оценка: нет
   *[manhattan] Оценка: Манхэттен
}
compare-estimate-factor = Оценка × { $factor }
