### Model-translated.

play-won = { $turns ->
    [one] { $turns } ход
    [few] { $turns } хода
   *[many] { $turns } ходов
}.
play-won-at-par = { $turns ->
    [one] { $turns } ход
    [few] { $turns } хода
   *[many] { $turns } ходов
}: это эталон.
play-won-over-par = { $turns ->
    [one] { $turns } ход
    [few] { $turns } хода
   *[many] { $turns } ходов
}. На три звезды: { $par }.
play-friend-beaten = Вы обошли друга: у него { $turns }.
play-friend-matched = У друга тоже { $turns }.
play-friend-ahead = У друга — { $turns }.
play-send = Другу
play-best-way = Решение

play-send-title = Отправить победу
play-send-challenge = Скопировать вызов
play-send-challenge-about = Ваш результат, { $turns ->
    [one] { $turns } ход
    [few] { $turns } хода
   *[many] { $turns } ходов
}, без решения
play-send-replay = Скопировать повтор
play-send-replay-about = Ссылка, которая покажет ваши ходы
play-send-gif = Сохранить GIF
play-send-gif-about = Ролик с вашими ходами
play-gif-begun = GIF создаётся.
play-gif-failed = GIF не сохранён: { $why }.
