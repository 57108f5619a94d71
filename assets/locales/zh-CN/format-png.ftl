### Model-translated.

png-damaged = 这不是完整的 PNG、JPEG、BMP、GIF、WebP 或 PGM 图片：{ $why }
png-no-pixels = 它没有像素
png-unpacks-too-large = 图片解压后超过 1 GiB；请以每通道 8 位保存
png-no-colour = 图例中的 { $symbol } 不是颜色；应为 #rrggbb


png-no-grid = 没有哪种均匀的方块网格或细墙网格与图片吻合
png-stray-marks = 绿色或红色穿过了许多格子，却没有从起点连到终点
png-no-frame = 迷宫没有带开口的外框，也没有标出起点和终点
png-best-fit = 最吻合的网格
png-cell-for-each-pixel = 每个像素一格

png-light-frame = 较浅的颜色像墙一样围住了图片
png-light-walls = 浅色是墙
png-dark-walls = 深色是墙

png-unclear-colours = 有些格子的颜色是 { $colours }，既不是墙也不是空地
png-they-are-walls = 它们是墙
png-they-are-floor = 它们是空地
