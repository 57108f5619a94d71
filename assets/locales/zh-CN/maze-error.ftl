### Model-translated.

maze-error-not-a-cell = 应为从 0 数起的 ROW,COL（行,列），例如 3,2
maze-error-not-a-size = 应为 ROWSxCOLS（行数x列数），例如 21x31
maze-error-side = 迷宫每边应有 1 到 16,384 格
maze-error-not-an-order = 应为字母 r、d、l、u 各一次，例如 urdl
maze-error-not-a-mud-cost = 应为 2 到 99 的整数
maze-error-too-small = { $rows }x{ $cols } 太小：起点和人质各需要一格
maze-error-too-large = { $rows }x{ $cols } 太大：迷宫每边最多 16,384 格

maze-error-built-in-symbol = `{ $symbol }` 是内置地块；应换一个字符，例如 % 或 @
maze-error-invisible-symbol = 地块需要一个可见字符，例如 % 或 @
maze-error-unknown-trait = 未知的特性 { $found }；应为 blocks、one-way、becomes、portal 或 name
maze-error-missing-value = `{ $keyword }` 后面缺少内容，写法如 `blocks crate, one-way left, becomes ^, name Ice`
maze-error-missing-comma = `portal` 后面出现了 { $found }；特性之间应有逗号
maze-error-not-a-mover = 发现 { $found }；应为 player、rescuer、guard 或 crate，或在下一个特性前加逗号
maze-error-not-a-direction = 发现 { $found }；应为 right、down、left 或 up，或在下一个特性前加逗号
maze-error-not-a-symbol = `becomes` 后面出现了 { $found }；应为单个字符，例如 # . 或 ^，并在下一个特性前加逗号
maze-error-repeated-trait = `{ $keyword }` 写了两次
maze-error-long-name = 地块名称最多 { $most } 个字符
maze-error-portal-becomes = 传送门不能变成别的地块
maze-error-too-many-tiles = 一个关卡最多有 { $most } 种自定义地块
maze-error-repeated-tile = `tile { $symbol }` 写了两次，且特性不同
maze-error-wrong-mode = 自定义地块只能用于 `mode: escort` 或 `mode: detour`，不能用于 { $mode }
maze-error-becomes-in-detour = `{ $symbol }` 带有 `becomes`，它只能用于 `mode: escort`：绕路模式没有回合
maze-error-unknown-successor = `{ $symbol }` 会变成 `{ $next }`；应为 # . ^ 或本关卡的另一种自定义地块
maze-error-becomes-portal = `{ $symbol }` 会变成 `{ $next }`，但任何地块都不能变成传送门
maze-error-unpaired-portal = 传送门 `{ $symbol }` { $cells ->
    [0] 没有格子
    [1] 只有一格
   *[other] 超过两格
}；应恰好有两格
maze-error-misspelt-trait = 未知的特性 { $found }；你是想写 `{ $near }` 吗？
