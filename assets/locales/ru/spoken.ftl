### Model-translated.

spoken-key-up = Читать сверху
spoken-key-left = Читать слева
spoken-key-down = Читать снизу
spoken-key-right = Читать справа
spoken-key-board = Описать поле
spoken-keys = Нажмите { $overview }, чтобы услышать обзор поля; { $look } читают его по клеткам.

spoken-place = строка { $row }, столбец { $column }

spoken-cell = Строка { $row }, столбец { $column }: { $things }.
spoken-you = вы
spoken-rescuer = спасатель
spoken-hostage = заложник
spoken-fog = туман
spoken-placed-wall = ваша стена
spoken-plate = кнопка { $number }
spoken-open-gate = открытые ворота { $number }
spoken-closed-gate = закрытые ворота { $number }
spoken-edge = Это край поля.
spoken-deadly = Если закончить ход здесь, стражник вас поймает.
spoken-route-goes = { $way ->
    [right] Отсюда путь идёт вправо.
    [down] Отсюда путь идёт вниз.
    [left] Отсюда путь идёт влево.
   *[up] Отсюда путь идёт вверх.
}
spoken-twin-at = Его пара: { $place }.

spoken-size = На поле { $rows ->
    [one] { $rows } строка
    [few] { $rows } строки
   *[many] { $rows } строк
} и { $columns ->
    [one] { $columns } столбец
    [few] { $columns } столбца
   *[many] { $columns } столбцов
}, счёт идёт с нуля.
spoken-you-at = Вы: { $place }.
spoken-rescuer-at = Спасатель: { $place }.
spoken-guard-at = Стражник: { $place }.
spoken-hostage-at = Заложник: { $place }.
spoken-wall-at = Ваша стена: { $place }.
spoken-steps-to-go = Спасателю идти ещё { $steps ->
    [one] { $steps } шаг
    [few] { $steps } шага
   *[many] { $steps } шагов
}.
spoken-trap-ahead = На его пути ловушка: { $place }.
spoken-no-route = У спасателя нет пути.
spoken-walls-left = Осталось стен: { $walls }.
spoken-breaches-left = Осталось проломов: { $breaches }.
spoken-all-free = Все свободны.
spoken-won = Вы победили.
spoken-lost = Вы проиграли.

spoken-moved = { $way ->
    [right] Вы шагнули вправо: { $place }.
    [down] Вы шагнули вниз: { $place }.
    [left] Вы шагнули влево: { $place }.
   *[up] Вы шагнули вверх: { $place }.
}
spoken-blocked = { $way ->
    [right] Идти вправо нельзя.
    [down] Идти вниз нельзя.
    [left] Идти влево нельзя.
   *[up] Идти вверх нельзя.
}
spoken-waited = Вы пропустили ход.
spoken-breached = Вы проломили стену.
spoken-pushed = Вы передвинули ящик: { $place }.
spoken-trap-filled = Вы столкнули ящик в ловушку и закрыли её.
spoken-gate-opened = Открылись ворота { $number }: { $place }.
spoken-gate-closed = Закрылись ворота { $number }: { $place }.
spoken-tile-changed = Плитка изменилась, { $place }: теперь это { $tile }.
spoken-rescuer-moved = Спасатель сделал шаг: { $place }.
spoken-guard-moved = Стражник перешёл: { $place }.
spoken-guard-fell = Стражник упал в ловушку: { $place }.
spoken-freed = Заложник освобождён: { $place }.
spoken-wall-placed = Стена поставлена: { $place }.
spoken-wall-lifted = Стена снята: { $place }.
spoken-at-start = Снова начало.
spoken-undone = Возврат к ходу { $turn }.
spoken-redone = Вперёд, к ходу { $turn }.
spoken-edit-undone = Последняя правка отменена.
spoken-edit-redone = Правка возвращена.
