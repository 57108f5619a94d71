### Model-translated.

png-damaged = это не изображение PNG, JPEG, BMP, GIF, WebP или PGM, или оно повреждено: { $why }
png-no-pixels = в нём нет пикселей
png-unpacks-too-large = распакованное изображение занимает больше 1 ГиБ; сохраните его с 8 битами на канал
png-no-colour = { $symbol } в легенде — не цвет; ожидается #rrggbb


png-no-grid = изображению не подходит ни одна ровная сетка из блоков или тонких стен
png-stray-marks = зелёный или красный цвет проходит через много клеток, но не ведёт от старта до цели
png-no-frame = у лабиринта нет рамки с проходами, а старт и цель не отмечены
png-best-fit = самая подходящая сетка
png-cell-for-each-pixel = по клетке на пиксель

png-light-frame = светлый цвет обрамляет изображение, как стены
png-light-walls = светлый цвет — стены
png-dark-walls = тёмный цвет — стены

png-unclear-colours = у некоторых клеток цвет { $colours } — это не стена и не пол
png-they-are-walls = это стены
png-they-are-floor = это пол
