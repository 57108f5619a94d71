### Model-translated.

format-loss-header = заголовок ({ $keys })
format-loss-unknown-keys = неизвестные ключи ({ $keys })
format-loss-unprintable = непечатаемые символы в ключе { $key }
format-loss-player-start = отдельный старт игрока в клетке { $cell }
format-loss-buried-hostage = заложник на стене в клетке { $cell }
format-loss-marks = старты и заложники; читайте файл с флагами { $flags }
format-loss-no-hostage = лабиринт без заложника; при чтении он может появиться
format-loss-tile-under-mark = плитка `{ $letter }` под { $mark ->
    [start] стартом
   *[hostage] заложником
} в клетке { $cell } (станет полом)
format-loss-hostage-under-start = заложник под стартом в клетке { $cell }
format-loss-traps = ловушки (станут полом)
format-loss-crates = ящики (станут стенами)
format-loss-plates = кнопки (станут полом)
format-loss-gates = ворота (закрытые в начале станут стенами)
format-loss-mud = грязь (станет полом)
format-loss-own-tiles = свои плитки уровня (станут полом)
format-loss-guard = стражник (станет полом)
