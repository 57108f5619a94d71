### Model-translated.

format-loss-header = 文件头（{ $keys }）
format-loss-unknown-keys = 未知的键（{ $keys }）
format-loss-unprintable = { $key } 中的不可打印字符
format-loss-player-start = 玩家位于 { $cell } 的单独起点
format-loss-buried-hostage = 位于 { $cell } 墙上的人质
format-loss-marks = 起点和人质；读取时请加上 { $flags }
format-loss-no-hostage = 没有人质的迷宫；读取时可能会自动放一个
format-loss-tile-under-mark = 位于 { $cell } 的{ $mark ->
    [start] 起点
   *[hostage] 人质
}下面的 `{ $letter }`（会变成空地）
format-loss-hostage-under-start = 位于 { $cell } 的起点下面的人质
format-loss-traps = 陷阱（会变成空地）
format-loss-crates = 箱子（会变成墙）
format-loss-plates = 压板（会变成空地）
format-loss-gates = 闸门（开局关闭的会变成墙）
format-loss-mud = 泥地（会变成空地）
format-loss-own-tiles = 自定义地块（会变成空地）
format-loss-guard = 守卫（会变成空地）
