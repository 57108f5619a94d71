### Model-translated.

play-keys = Уровни
play-wait = Ждать
play-breach = Пролом
play-fog = Туман
play-best-solution = Лучшее решение
play-send-a-win = Отправить победу
play-another-puzzle = Другая задача
play-stop-watching = Хватит
play-try-it = Сыграть
play-play-out = Доиграть

play-turn = ход
play-par = эталон
play-par-none = нет
play-to-beat = у друга
play-breaches = проломы
play-steps-to-go = { $steps ->
    [one] шаг до цели
    [few] шага до цели
   *[many] шагов до цели
}
play-no-route = Пути нет
play-rescued = Спасён!
play-too-late = Поздно
play-caught = Вас поймали
play-trapped = В ловушке

play-waiting-fails = Одним ожиданием здесь не победить.
play-resumed = Вы там, где остановились. { $key } — начать заново.

play-watching-best = Это лучшее решение.
play-watching-miss = Ближе к победе не подойти.
play-watching-friend = Так сыграл ваш друг.
play-watched-win = Победа за { $turns ->
    [one] { $turns } ход
    [few] { $turns } хода
   *[many] { $turns } ходов
}. Сможете так же?
play-stopped-short = Вы остановились: следующий шаг ведёт к поражению.
play-lost-race = Спасатель добрался первым.
play-lost-to-guard = Стражник вас поймал.
play-lost-to-trap = Путь вёл через ловушку, а ловушек спасатель не видит.

play-unwinnable = Этот уровень не пройти.
play-no-win-from-here = Уже не победить. Отменяйте ходы, пока это не исчезнет.
play-breach-armed = Теперь шагните в стену.
play-hint-move = { $way ->
    [right] Идите вправо.
    [down] Идите вниз.
    [left] Идите влево.
   *[up] Идите вверх.
}
play-hint-breach = { $way ->
    [right] Проломите стену справа.
    [down] Проломите стену снизу.
    [left] Проломите стену слева.
   *[up] Проломите стену сверху.
}
play-hint-wait = Пропустите ход.
play-thinking = Думаю…
play-too-large-for-hint = Уровень слишком велик для подсказки.

play-trail-is-cut = { $by ->
    [player] Вы прервали её след. Если так и останется, она поищет новый.
    [guard] Стражник прервал её след. Если так и останется, она поищет новый.
    [crate] Ящик прервал её след. Если так и останется, она поищет новый.
    [gate] Закрытые ворота прервали её след. Если так и останется, она поищет новый.
   *[tile] Изменившаяся плитка прервала её след. Если так и останется, она поищет новый.
}
play-trail-was-cut = { $by ->
    [player] Вы прервали её след, и она стала искать новый.
    [guard] Стражник прервал её след, и она стала искать новый.
    [crate] Ящик прервал её след, и она стала искать новый.
    [gate] Закрытые ворота прервали её след, и она стала искать новый.
   *[tile] Изменившаяся плитка прервала её след, и она стала искать новый.
}

play-be-first = Успейте первым. Ничья — в вашу пользу.
play-route-is-safe = Этот путь безопасен. Ждите, и он дойдёт.
play-trap-ahead = Через { $steps ->
    [one] { $steps } шаг
    [few] { $steps } шага
   *[many] { $steps } шагов
} — ловушка! Направьте его другим путём.
play-rescuer-waits = Он ждёт, пока откроется путь.
play-safe-for-now = Пока этот путь безопасен.
play-touch-to-move = Вы — лис. Смахните или коснитесь клетки.
play-touch-to-breach = Нажмите «Пролом» и смахните в сторону стены.
play-tip-move-fox = или { $keys } — вести лиса
play-tip-move = или { $keys } — идти
play-tip-wait = ждать
play-cap-breach = ⇧ + шаг
play-tip-breach = ломает стену

play-about-guard = Два шага к вам за ход, сначала вбок. На клетке с кольцом вас поймают.
play-about-dog = Она пробует → ↓ ← ↑ по очереди и держится следа, пока он свободен.
play-tie = Путь пунктиром не длиннее, но «{ $taken ->
    [right] вправо
    [down] вниз
    [left] влево
   *[up] вверх
}» он пробует раньше, чем «{ $passed ->
    [right] вправо
    [down] вниз
    [left] влево
   *[up] вверх
}»: → ↓ ← ↑
