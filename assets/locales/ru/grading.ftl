### Model-translated.

grading-cannot-start = Не удаётся запустить { $program }: { $why }
grading-not-copied = Не удаётся скопировать сданную работу: { $why }
grading-crashed = Программа завершилась с ошибкой ({ $status })
grading-timed-out = Программа не завершилась за { $seconds ->
    [one] { $seconds } секунду
    [few] { $seconds } секунды
   *[many] { $seconds } секунд
} и была остановлена
grading-flooded = Программа вывела больше { $bytes ->
    [one] { $bytes } байта
    [few] { $bytes } байт
   *[many] { $bytes } байт
} и была остановлена
grading-not-run = Здесь программа не запускалась: её пришлось остановить два раза подряд

grading-ignored-input = { $subject ->
    [maze] Программа так и не прочитала стандартный ввод, где был лабиринт.
   *[graph] Программа так и не прочитала стандартный ввод, где был граф.
}
grading-ignored-input-warning = { $subject ->
    [maze] Программа так и не прочитала стандартный ввод, где был лабиринт.
   *[graph] Программа так и не прочитала стандартный ввод, где был граф.
}
grading-wrong-step = Шаг { $step }: { $why }
grading-wrong-step-on-line = Шаг { $step }, строка { $line }: { $why }
grading-not-a-node = { $subject ->
    [maze] Строка { $line }, { $text }, не читается как клетка. Для клетки нужна своя строка, а в ней только { $form }.
   *[graph] Строка { $line }, { $text }, не читается как вершина. Для вершины нужна своя строка, а в ней только { $form }.
}
grading-no-trace = В выводе { $lack }.
grading-had-run-out = { $subject ->
    [maze] В этом лабиринте пути нет, и поиск верно перебрал всё. В таком случае выведите `no route` и завершите работу без ошибки.
   *[graph] В этом графе пути нет, и поиск верно перебрал всё. В таком случае выведите `no route` и завершите работу без ошибки.
}
grading-had-listed = { $subject ->
    [maze] К этому моменту она верно вывела { $nodes ->
        [one] { $nodes } клетку
        [few] { $nodes } клетки
       *[many] { $nodes } клеток
    }, последняя — { $last }.
   *[graph] К этому моменту она верно вывела { $nodes ->
        [one] { $nodes } вершину
        [few] { $nodes } вершины
       *[many] { $nodes } вершин
    }, последняя — { $last }.
}
grading-had-listed-none = { $subject ->
    [maze] К этому моменту она не вывела ни одной клетки.
   *[graph] К этому моменту она не вывела ни одной вершины.
}

grading-answer-form = Ответ — это строка вида `steps 4`, `cost 7`, `route` со всеми точками пути или `no route`.
grading-not-an-answer = Строка { $line }, { $text }, не читается как ответ. { grading-answer-form }
grading-lacks-answer = Порядок обхода верный, но ответа нет.
grading-wrong-answer = Ответ в строке { $line } неверный.

grading-kind-unreadable = Вывод не читается
grading-kind-cannot-run = Программа не запускается
grading-kind-not-run = Не запускалась
grading-kind-no-answer = Нет ответа
grading-kind-trouble = { $trouble ->
    [early-error] Ошибка до начала поиска
    [crash] Сбой программы
    [timeout] Превышено время
   *[flood] Бесконечный вывод
}
grading-kind-trouble-without-route = { grading-kind-trouble }, когда пути нет
grading-kind-trouble-on-large = { $subject ->
    [maze] { grading-kind-trouble } на большом лабиринте
   *[graph] { grading-kind-trouble } на большом графе
}
