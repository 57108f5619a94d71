### Model-translated.

maze-error-not-a-cell = ожидается ROW,COL (строка и столбец, считая с 0), например 3,2
maze-error-not-a-size = ожидается ROWSxCOLS (строки и столбцы), например 21x31
maze-error-side = сторона лабиринта — от 1 до 16 384 клеток
maze-error-not-an-order = ожидаются буквы r, d, l и u по одному разу, например urdl
maze-error-not-a-mud-cost = ожидается целое число от 2 до 99
maze-error-too-small = { $rows }x{ $cols } — слишком мало: старту и заложнику нужно по клетке
maze-error-too-large = { $rows }x{ $cols } — слишком много: сторона лабиринта не больше 16 384 клеток

maze-error-built-in-symbol = `{ $symbol }` — встроенная плитка; ожидается другой символ, например % или @
maze-error-invisible-symbol = плитке нужен видимый символ, например % или @
maze-error-unknown-trait = неизвестное свойство { $found }; ожидается blocks, one-way, becomes, portal или name
maze-error-missing-value = после `{ $keyword }` нужно значение, как в `blocks crate, one-way left, becomes ^, name Ice`
maze-error-missing-comma = после `portal` найдено { $found }; между свойствами ожидается запятая
maze-error-not-a-mover = найдено { $found }; ожидается player, rescuer, guard или crate либо запятая перед следующим свойством
maze-error-not-a-direction = найдено { $found }; ожидается right, down, left или up либо запятая перед следующим свойством
maze-error-not-a-symbol = после `becomes` найдено { $found }; ожидается один символ, например # . или ^, и запятая перед следующим свойством
maze-error-repeated-trait = `{ $keyword }` указано дважды
maze-error-long-name = в названии плитки слишком много символов; предел — { $most }
maze-error-portal-becomes = портал не может ни во что превращаться
maze-error-too-many-tiles = в уровне слишком много своих плиток; предел — { $most }
maze-error-repeated-tile = `tile { $symbol }` указано дважды, с разными свойствами
maze-error-wrong-mode = свои плитки работают только при `mode: escort` или `mode: detour`, но не в режиме { $mode }
maze-error-becomes-in-detour = у `{ $symbol }` есть `becomes`, а оно работает только при `mode: escort`: в «Крюке» нет ходов
maze-error-unknown-successor = `{ $symbol }` превращается в `{ $next }`; ожидается # . ^ или другая своя плитка уровня
maze-error-becomes-portal = `{ $symbol }` превращается в `{ $next }`, но в портал превращаться нельзя
maze-error-unpaired-portal = у портала `{ $symbol }` { $cells ->
    [0] нет ни одной клетки
    [1] одна клетка
   *[other] больше двух клеток
}; ожидается ровно две
maze-error-misspelt-trait = неизвестное свойство { $found }; может быть, `{ $near }`?
