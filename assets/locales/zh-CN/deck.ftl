### Model-translated.

deck-too-large = 演示文稿连同其中的文件最多 { $most } MiB
deck-not-toml = 演示文稿有错误
deck-no-scenes = 演示文稿至少需要一个 [[scene]]
deck-too-many-cells = 演示文稿太大：所有场景合计最多 4,194,304 个格子
deck-maze-too-large = { $size } 太大：场景中的迷宫每边最多 1,024 格
deck-outside-maze = { $cell } 在迷宫之外，迷宫只有 { $rows } 行 { $cols } 列
deck-no-maze = 前面的场景都没有迷宫，所以这个场景需要 `maze`、`graph`、`file` 或 `generate`
deck-two-mazes = 一个场景只能用 `maze`、`graph`、`file` 和 `generate` 中的一个
deck-maze-and-picture = 一个场景不能同时有迷宫和图片
deck-nothing-to-play = 可以玩的场景必须有迷宫，且不能有 `exercise`
deck-cannot-melt = 只有可通行的格子不超过 1,000 个、且起点也可通行的迷宫才能变成图
deck-nothing-to-overlay = 叠加显示需要图，或带 `melt` 的停顿；`edges` 和 `order` 还需要 "dfs"
deck-exercise-with-searches = 练习已经规定了搜索方式，所以它的场景不能有 `algorithms`、`order`、`stop`、`estimate` 或 `pauses`
deck-search-twice = 这个场景里已经有 { $search } 了
deck-too-many-searches = 一个场景最多显示 { $most } 种搜索
deck-panel-without-searches = 面板要求它的场景有 `algorithms`
deck-pause-without-searches = 没有 `algorithms` 的场景只能在 "start" 处停顿
deck-pause-out-of-order = 这个停顿在搜索中比上一个停顿更早
deck-unknown-pause = 应为 "start"、"step N"、"ring N"、"end" 或 "route"
deck-speed-out-of-range = 应为每秒 0.1 到 1,000,000 步
deck-nothing-to-link = 这个场景没有可链接的迷宫；请给 `qr` 一个网址
deck-link-too-long = 这个链接有 { $length } 个字符，而全场都能扫到的二维码最多容纳 { $most } 个
deck-damaged-file = 这个文件的 `base64` 已损坏
deck-file-not-embedded = 它不在演示文稿里；`maze-rescue convert DECK whole.toml` 可以把它放进去
deck-in-maze = 在这个迷宫中：{ $why }
deck-in-picture = 在这张图片中：{ $why }
deck-is-a-translation = 这是译文文件；请指定它旁边的演示文稿或关卡包
deck-translation-differs = 译文的点击次数必须与原文相同，图片也必须相同

deck-no-route-yet = 尚无路径
deck-lone-brace = 这个花括号没有配对；要显示它，请连写两个
deck-no-placeholder = 应为 { "{" }bfs.visited{ "}" } 或 { "{" }verdict{ "}" } 这样的占位符；要显示花括号，请连写两个
deck-before-the-dot = 点号之前：{ $expected }
deck-after-the-dot = 点号之后：{ $expected }
deck-missing-search = { $placeholder } 要求这个场景的 `algorithms` 中有 "{ $search }"
deck-no-searches = { $placeholder } 需要 `algorithms`
deck-unknown-condition = 应为 "route"、"no route"、"unchanged"，或 "dfs.steps > bfs.steps" 这样的断言
deck-condition-needs-search = 这要求场景的 `algorithms` 中有 "{ $search }"
deck-no-otherwise = `when` 需要配上 `otherwise`

deck-picture-too-large = 图片文件最多 16 MiB
deck-picture-side-too-long = 图片每边最多 8,192 像素
deck-too-many-pixels = 演示文稿的图片合计最多 6700 万像素
deck-picture-unreadable = 无法读取：{ $why }
deck-picture-not-svg = 应为 PNG、JPEG 或 SVG；按 SVG 读取时：{ $why }
deck-picture-empty = 它没有像素
