### Model-translated.

design-maze-too-large = { $cells ->
    [one] Лабиринт слишком велик: предел — { $cells } клетка.
    [few] Лабиринт слишком велик: предел — { $cells } клетки.
   *[many] Лабиринт слишком велик: предел — { $cells } клеток.
}
design-too-many-walls = В этом Крюке слишком много стен: предел — { $walls }.
design-no-hostage = На уровне нет заложника.
design-no-border = Наброску нужна рамка, а все предметы должны быть внутри неё.
design-sketch-too-hard = Набросок слишком трудно проверить; уменьшите число стен или поле.
design-boards-too-hard = Такие поля слишком трудно проверить; уменьшите число стен или размер.
design-pin-outside = Закреплённая клетка { $cell } лежит за пределами наброска.
design-motifs-in-detour = В Крюке нет мотивов; уберите --want, --need и --avoid.
design-wanted-and-avoided = Мотив `{ $motif }` одновременно требуется и исключён.
design-missing-piece = { $piece ->
    [crate] Для мотива `{ $motif }` в наброске не хватает ящика.
    [trap] Для мотива `{ $motif }` в наброске не хватает ловушки.
    [plate] Для мотива `{ $motif }` в наброске не хватает кнопки.
    [gate] Для мотива `{ $motif }` в наброске не хватает ворот.
    [guard] Для мотива `{ $motif }` в наброске не хватает стражника.
    [second-hostage] Для мотива `{ $motif }` в наброске не хватает второго заложника.
    [crate-or-guard] Для мотива `{ $motif }` в наброске не хватает ящика или стражника.
    [dog] Для мотива `{ $motif }` в наброске не хватает `rescuer: dog`.
    [one-way-tile] Для мотива `{ $motif }` в наброске не хватает плитки-стрелки.
    [changing-tile] Для мотива `{ $motif }` в наброске не хватает плитки с `becomes`.
    [portal] Для мотива `{ $motif }` в наброске не хватает портала.
   *[shelter] Для мотива `{ $motif }` в наброске не хватает плитки, которая не пускает спасателя или стражника.
}

design-harder-par = Эталон вырос с { $old } до { $new }.
design-harder-route = { $steps ->
    [one] Путь вырос с { $old } до { $steps } шага.
    [few] Путь вырос с { $old } до { $steps } шагов.
   *[many] Путь вырос с { $old } до { $steps } шагов.
}
design-harder-now-winnable = Теперь уровень можно пройти, эталон — { $par }.
design-harder-now-a-route = Теперь путь есть: { count-steps }.
design-harder-gave-up = Проверка уровня занимает слишком много времени.
design-harder-looking = Ищем уровень потруднее.
design-harder-not-found = Ничего труднее не нашлось.
design-winnable-not-found = Проходимого варианта не нашлось.

design-spare-none = Ничего лишнего нет.
design-spare-found = Лишнее: { $things }.
design-spare-partly-found = Лишнее: { $things }, а возможно, и что-то ещё.
design-spare-unwinnable = Сказать нельзя: уровень непроходим.
design-spare-gave-up = Сказать нельзя: проверка идёт слишком долго.
design-spare-looking = Ищем лишнее.
design-spare-count = { $count ->
    [1] { $tile }
   *[other] { $tile } ×{ $count }
}
design-spare-guard = стражник
design-spare-wall-like = { $tile } (в роли стены)

design-endless-title = { $grade ->
    [easy] Легко { $number }
    [medium] Средне { $number }
    [hard] Трудно { $number }
   *[fiendish] Адски { $number }
}
design-daily-title = Эскорт за { $date }
design-hint-fill = Одну ловушку придётся закрыть.
design-hint-bridge = Вам нужно пройти там, где была ловушка.
design-hint-weigh = Ящик должен держать кнопку вместо вас.
design-hint-prop = Ящик нужно задвинуть в ворота.
design-hint-press = Вам нужно встать на кнопку. Главное — вовремя.
design-hint-usher = Спасатель должен придержать для вас ворота.
design-hint-swap = Спасатель должен передумать, кого спасать первым.
design-hint-vacate = Вам нужно пройти там, где стоял заложник.
design-hint-rethink = Что-то должно сбить собаку со следа.
design-hint-fall = Стражник должен угодить в ловушку.
design-hint-tread = Стражник должен встать на кнопку.
design-hint-block = Стражник должен встать у спасателя на пути.
design-hint-commit = Вам нужно пройти по стрелке.
design-hint-follow = Спасатель должен пройти по стрелке.
design-hint-crumble = Плитка должна измениться у вас за спиной.
design-hint-wear = Плитка должна измениться за спиной у кого-то другого.
design-hint-jump = Вам нужно пройти через портал.
design-hint-leap = Спасатель должен пройти через портал.
design-hint-plug = Вам нужно постоять на портале, чтобы он был закрыт.
design-hint-other = Сделайте безопасный путь кратчайшим.
