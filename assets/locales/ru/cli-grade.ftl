### Model-translated.

cli-grade-illegal = Не засчитано как { $searches }.
cli-grade-illegal-on-case = { $subject ->
    [graph] Не засчитано как { $searches } на графе { $number } из { $all }, «{ $title }».
   *[maze] Не засчитано как { $searches } на лабиринте { $number } из { $all }, «{ $title }».
}
cli-grade-score = { $subject ->
    [graph] Пройдено графов: { $score } из { $all } (--seed { $seed }).
   *[maze] Пройдено лабиринтов: { $score } из { $all } (--seed { $seed }).
}
cli-grade-watch = Посмотреть: { $command }
cli-grade-drawing-key = Справа ваши шаги: X — неверный, а ? — допустимый.
cli-grade-legal = Засчитано как { $searches }.
cli-grade-legal-on-all = { $subject ->
    [graph] Засчитано как { $searches } на всех графах (их { $all }, --seed { $seed }).
   *[maze] Засчитано как { $searches } на всех лабиринтах (их { $all }, --seed { $seed }).
}
cli-grade-answer-right = Ответ верный.
cli-grade-answers-right = Все ответы верны.
cli-grade-unanswered = На { $cases } из них ответа нет, поэтому проверен только порядок обхода. С --answer ответ обязателен.
cli-grade-try-graphs = Некоторые ошибки, например остановка при первом обнаружении цели, видны только на графах. См. --graphs.
cli-grade-errors = Поток ошибок программы:
cli-grade-errors-on-case = Поток ошибок программы на тесте «{ $title }»:
cli-grade-output-name = вывод { $program }

cli-grade-nobody-scored = никто не набрал баллов, так что проверьте COMMAND. Команда запускается в папке, где есть только файлы ученика. Например, { $student }:
cli-grade-marked = { $students ->
    [one] Оценён { $students } ученик, с высшим баллом: { $faultless }. Откройте class.html и marks.csv в { $folder }.
    [few] Оценено { $students } ученика, с высшим баллом: { $faultless }. Откройте class.html и marks.csv в { $folder }.
   *[many] Оценено { $students } учеников, с высшим баллом: { $faultless }. Откройте class.html и marks.csv в { $folder }.
}

cli-grade-student-name = «{ $student }»
cli-grade-codes-lacking = { $students ->
    [one] нет полного кода от { $students } ученика: { $names }
    [few] нет полного кода от { $students } учеников: { $names }
   *[many] нет полного кода от { $students } учеников: { $names }
}
cli-grade-code-for-other = этот код относится к другому заданию и пропущен
cli-grade-code-damaged = этот код обрезан или набран с ошибкой и пропущен
cli-grade-code-newer = этот код получен в более новой версии Maze Rescue или набран с ошибкой и пропущен
cli-grade-code-repeated = «{ $student }»: есть и более ранний код, засчитан этот
cli-grade-students-code-damaged = «{ $student }»: этот код обрезан или набран с ошибкой; попросите прислать его снова
cli-grade-no-code = Нет кода
cli-grade-no-code-why = Код не был сдан.
cli-grade-damaged-code = Повреждённый код
cli-grade-damaged-code-why = Код обрезан или набран с ошибкой. Сдайте его ещё раз.
