### Model-translated.

format-expected-tile = 地块，即 # . S P R H ^ o 1 2 3 X Y Z ! ~ 之一
format-key-without-colon = 应为 `key: value`，并在所有键的下面加一行 ---
format-keys-not-closed = 键和网格之间应有一行 ---
format-not-a-key = --- 上方应为 `key: value`
format-later-key-counts = `{ $key }` 写了两次，以这一处为准
format-wrong-size = 网格有 { format-rows-and-columns }；尺寸应写成 `{ $size }`
format-not-a-tiles-table = 应为 `[tiles]`，其下各行形如 `"%" = "becomes ^"`
format-too-many-pack-tiles = 一个关卡包最多有 { $most } 种地块

format-expected-digit = 0（空地）、1（墙）或 2（人质）
format-expected-number = 数字
format-empty-cell = 有一格是空的；应为 0（空地）、1（墙）或 2（人质）
format-too-few-cells = 网格只有 { $cells } 格；尺寸为 { $height }×{ $width } 时应有 { $area } 格
format-too-many-cells = 格子太多；尺寸为 { $height }×{ $width } 时应有 { $area } 格，之后最多只能再写 `startRow startCol goalRow goalCol`

format-too-few-rows = 网格只有 { $rows } 行；应有 { $height } 行
format-too-many-rows = 行数太多；应有 { $height } 行
format-not-a-map-header = 应有 `type octile`、`height N`、`width N` 和 `map` 这几行
format-no-scenarios = 这里没有测试场景
format-not-a-scenario = 应为 `bucket map width height startX startY goalX goalY length`
format-scenario-for-another-map = 这是另一张地图的场景；宽应为 { $width }，高应为 { $height }
format-not-an-edit = 应为 `wall`、`floor`、`start` 或 `goal`，后接一个格子，例如 `wall 3,8`

format-side = { $side ->
    [north] 北侧
    [east] 东侧
    [south] 南侧
   *[west] 西侧
}
format-wall-only-here = 这一格的{ format-side }有墙，那一侧的邻格却没有；两者应一致
format-wall-only-there = 这一格的{ format-side }没有墙，那一侧的邻格却有；两者应一致
format-expected-hex-digit = 十六进制数字
format-not-a-hex-end = 应为 0,0 到 { $last } 之间的 x,y
format-no-top-border = 应有形如 o---o---o 的上边框
format-uneven-posts = 立柱应间距相等，且末尾有一根
format-no-bottom-border = 最后一行应为立柱，形如 o---o---o
format-past-top-border = 这里超出了迷宫上边框的范围
format-expected-micromouse = 立柱、墙、S、G 或 E
format-expected-post = 立柱
format-expected-dashes = --- 或空格
format-expected-bar = | 或空格
format-expected-mark = S、G 或空格
format-no-pyamaze-heading = 应有表头 cell,E,W,N,S
format-cells-missing = 到 { $last } 为止共有 { $area } 格，文件里只有 { $found } 格；每格应各占一行
format-repeated-cell = 这一格已经有一行了；每格只能有一行
format-expected-pyamaze-cell = 形如 "(1, 1)" 的格子，从 1 数起
format-expected-open-side = 1（这一侧是通的）或 0

format-is-binary = 这既不是文本，也不是 PNG、JPEG、BMP、GIF、WebP 或 PGM 图片；如果是文本，请存为 UTF-8
format-is-workbook = 这是工作簿或压缩包；请把迷宫所在的工作表存为 CSV
format-is-other-picture = 无法读取这种图片；请导出为 PNG
format-is-matlab = 这是 MATLAB 文件；请用 writematrix(maze, 'maze.csv') 保存网格
format-is-pdf = 这是 PDF；请把页面导出为 PNG 图片
format-is-gzip = 这是 gzip 压缩包；请先解压
format-is-rich-text = 这是富文本；请把迷宫存为纯文本
format-is-numpy = 这是 NumPy 数组；请用 numpy.savetxt('maze.txt', maze, fmt='%d') 存为文本
format-is-pickle = 这是 Python 的 pickle 文件；请用 json.dump 把网格存为 JSON
format-is-document = 这是文字处理软件的文档；请把迷宫存为纯文本
format-is-markdown = 这是 Markdown 代码块；请删掉迷宫上下的两行 { format-markdown-fence }
format-is-web-page = 这是网页；请把迷宫本身存为文本或图片
format-is-svg = 这是 SVG 图形，没有格子；请导出为 PNG 图片
format-is-ldtk = 这是 LDtk 项目，无法读取；请把关卡导出为 Tiled 地图或 CSV
format-markdown-fence = ```
