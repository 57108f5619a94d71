### Model-translated.

marks-program-title = Программа: { $searches }
marks-homework-title = { $searches } вручную
marks-graded-as = { $subject ->
    [maze] Проверено как { $searches } на { $cases ->
        [one] { $cases } лабиринте
        [few] { $cases } лабиринтах
       *[many] { $cases } лабиринтах
    }, по баллу за каждый.
   *[graph] Проверено как { $searches } на { $cases ->
        [one] { $cases } графе
        [few] { $cases } графах
       *[many] { $cases } графах
    }, по баллу за каждый.
}
marks-graded-with-seed = { $subject ->
    [maze] Проверено как { $searches } на { $cases ->
        [one] { $cases } лабиринте
        [few] { $cases } лабиринтах
       *[many] { $cases } лабиринтах
    } (--seed { $seed }), по баллу за каждый.
   *[graph] Проверено как { $searches } на { $cases ->
        [one] { $cases } графе
        [few] { $cases } графах
       *[many] { $cases } графах
    } (--seed { $seed }), по баллу за каждый.
}
marks-fault-in-part = { $part }: { $fault }
marks-main-error = Поток ошибок: { $error }
marks-standard-error = Поток ошибок:

marks-class-title = { $title }: весь класс
marks-class-summary = { $students ->
    [one] { $students } ученик
    [few] { $students } ученика
   *[many] { $students } учеников
}, с высшим баллом — { $faultless }. Медиана — { $median } из { $max }.
marks-commonest = Самые частые ошибки
marks-first-fault = Первая ошибка
marks-students = Ученики
marks-for-example = Например
marks-part-by-part = По заданиям
marks-part = Задание
marks-got-it-right = Сколько учеников справилось
marks-student = Ученик
marks-marks = Баллы

marks-student-title = { $student }: { $title }
marks-all-right = Всё верно
marks-its-standard-error = Поток ошибок программы:
marks-figure-right = Ваш поиск идёт в верном порядке.
marks-figure-wrong = Ваш поиск показан до первого неверного шага. Крестик — то, что он взял, а галочка — то, что нужно было взять.
marks-figure-costs = Число — это стоимость пути от старта.
marks-figure-order = Числа показывают порядок пометок.

marks-ends-early = Поиск кончается слишком рано
marks-not-the-start = { $subject ->
    [maze] Первая клетка — не старт
   *[graph] Первая вершина — не старт
}
marks-outside = { $subject ->
    [maze] Клетка за пределами лабиринта
   *[graph] Вершина, которой нет в графе
}
marks-into-a-wall = Шаг в стену
marks-again-and-again = { $subject ->
    [maze] Одна и та же клетка снова и снова
   *[graph] Одна и та же вершина снова и снова
}
marks-unreached = { $subject ->
    [maze] Клетка, до которой поиск ещё не дошёл
   *[graph] Вершина, до которой поиск ещё не дошёл
}
marks-out-of-turn = { $subject ->
    [maze] Клетка взята не в свой черёд
   *[graph] Вершина взята не в свой черёд
}
marks-other-order = Другой порядок соседей или равных вариантов
marks-stops-on-sight = { $subject ->
    [maze] Остановка, как только заложник замечен
   *[graph] Остановка, как только цель замечена
}
marks-past-the-goal = { $subject ->
    [maze] Поиск идёт дальше, хотя заложник уже помечен
   *[graph] Поиск идёт дальше, хотя цель уже помечена
}
