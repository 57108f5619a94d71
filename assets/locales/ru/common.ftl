### Model-translated.

expected-one-of = ожидается { $choices }
no-route = пути нет

count-steps = { $steps ->
    [one] { $steps } шаг
    [few] { $steps } шага
   *[many] { $steps } шагов
}
count-turns = { $turns ->
    [one] { $turns } ход
    [few] { $turns } хода
   *[many] { $turns } ходов
}

back = Назад
cancel = Отмена
close = Закрыть
more = Ещё
undo = Отменить
redo = Вернуть
restart = Заново
hint = Подсказка
