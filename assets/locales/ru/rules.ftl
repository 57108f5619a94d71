### Model-translated.

rules-won = уровень пройден
rules-trapped = спасатель попал в ловушку в клетке { $cell }
rules-caught = стражник поймал игрока в клетке { $cell }
rules-outrun = спасатель первым добрался до заложника в клетке { $cell }
rules-under-way = спасателю до заложника { count-steps }
rules-heads-for-trap = { rules-under-way }, и он идёт к ловушке в клетке { $cell }
rules-blocked = { $obstacle ->
    [player] у спасателя нет пути: ему мешает игрок в клетке { $cell }
    [guard] у спасателя нет пути: ему мешает стражник в клетке { $cell }
    [crate] у спасателя нет пути: ему мешает ящик в клетке { $cell }
    [gate] у спасателя нет пути: ему мешают закрытые ворота в клетке { $cell }
   *[wall] у спасателя нет пути: ему мешает стена в клетке { $cell }
}
rules-blocked-by-tile = у спасателя нет пути: ему мешает плитка «{ $tile }» в клетке { $cell }
rules-cut-off = у спасателя нет пути, и его не открыть, что ни передвигай

rules-breach-without-move = после последней `*` нет хода; пролом записывается как `*R`
rules-not-a-move = символ { $position }, `{ $letter }`, не обозначает ход; ожидается U, D, L, R, W (ждать) или * перед ходом (пролом)
rules-expected-cells = ожидаются клетки в виде ROW,COL (строка и столбец), например "2,2 4,1"
rules-not-a-number = `{ $word }` — не целое число; { rules-expected-cells }
rules-missing-column = у последней строки не указан столбец; { rules-expected-cells }
rules-wall-needs-floor = стену можно ставить только на пустой пол
rules-no-walls-left = все стены уже поставлены
rules-wall-leaves-no-route = со стеной здесь не останется пути

rules-round-title = Раунд { $round }
rules-daily-race-title = Гонка дня
rules-daily-detour-title = Крюк за { $date }
