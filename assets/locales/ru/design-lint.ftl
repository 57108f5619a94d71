### Model-translated.

design-lint-unused-tile = плитка `{ $symbol }` определена, но её нет ни в одной клетке
design-lint-wrong-par = эталон равен { $par }, но лучшее решение занимает { count-turns }
design-lint-wrong-detour-par = эталон равен { $par }, но самый длинный путь занимает { count-steps }
design-lint-no-route = нет пути ни к одному заложнику
design-lint-unwinnable = уровень непроходим
design-lint-unknown-route = самый длинный путь неизвестен: решатель достиг предела; уменьшите число стен или поле
design-lint-unknown-win = неизвестно, можно ли пройти уровень: решатель достиг предела; уменьшите число ящиков или заложников либо сам лабиринт
design-lint-won-by-waiting = уровень проходится одним ожиданием
design-lint-idle-walls = ни одна стена не удлиняет путь
design-lint-unreachable = { $who ->
    [player] заложник в клетке { $cell } недостижим для игрока
   *[rescuer] заложник в клетке { $cell } недостижим для спасателя
}
design-lint-more-unreachable = { $others ->
    [one] { design-lint-unreachable }, как и ещё { $others } заложник
    [few] { design-lint-unreachable }, как и ещё { $others } заложника
   *[many] { design-lint-unreachable }, как и ещё { $others } заложников
}
design-lint-no-plate = у ворот { $gate } нет кнопки; их открыла бы кнопка { $plate }
design-lint-no-gate = у кнопки { $plate } нет ворот; она открыла бы ворота { $gate }
design-lint-pieces-need-escort = ловушки, ящики, кнопки, ворота и стражник работают только при `mode: escort`
design-lint-breaches-need-race = проломы работают только при `mode: race`
design-lint-walls-need-detour = стены ставятся только при `mode: detour`
design-lint-no-walls = ставить нечего: стен нет; задайте `walls`, например 4
design-lint-dog-unused = собака работает только при `mode: escort` или sandbox
design-lint-player-in-detour = в Крюке нет игрока; его старт лишь не даёт поставить стену в клетку { $cell }
design-lint-par-in-sandbox = у лабиринта Песочницы нет эталона; укажите в `mode` race, escort или detour
