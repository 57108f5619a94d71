### Model-translated.

legend-is-this-it = Это ваш лабиринт?
legend-which-one = Какой из лабиринтов ваш?
legend-cause = { $cause }.
legend-quoted = «{ $words }»
legend-choose-roles = Задать роли
legend-tip-choose = выбор
legend-tip-open = открыть
legend-tip-role = роль

legend-where-are-ends = Где старт и заложник?
legend-what-colours = Что значит каждый цвет? Нажмите роль ещё раз, чтобы снять её.
legend-what-symbols = Что значит каждый символ? Нажмите роль ещё раз, чтобы снять её.
legend-previous = Предыдущий символ
legend-next = Следующий символ
legend-place = { $number } из { $total }
legend-space = пробел

legend-wall = Стена
legend-floor = Пол
legend-start = Старт
legend-hostage = Заложник
legend-mud = Грязь
legend-symbol-is = { $symbol } — { $role }

legend-copy = Копировать флаги
legend-copied = Флаги для командной строки скопированы.
legend-edit = Править
legend-open = Открыть

legend-error-in-line = Строка { $line }: { $error }
legend-no-role-yet = у одного из символов здесь ещё нет роли
legend-pick-reading = Откройте и выберите вариант
legend-cannot-open = Пока не открыть
legend-click-start = Укажите старт
legend-click-hostage = Укажите заложника
legend-reading = Чтение…
legend-no-route = Пути нет
