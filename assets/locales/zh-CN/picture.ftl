### Model-translated.

picture-not-a-size = 应为以像素计的“宽”或“宽x高”，例如 1920x1080
picture-size-out-of-range = 图片每边须为 128 到 8,192 像素
picture-gif-too-large = GIF 每边最多 2,048 像素
picture-no-place-for-tables = 表格需要 PNG、SVG 或 PDF，且 --size 不能指定高度
picture-tables-too-tall = 表格高度会超过 8,192 像素；请减小 --size，或改用 SVG
picture-too-many-cells = { $size } 的迷宫分 { $panes } 个窗格太大，无法绘制：总共最多 { $most } 个格子
picture-attempt-too-large = 只能在不超过 { $most } 个格子的关卡上绘制走法
picture-too-many-turns = GIF 最多显示 { $most } 个回合
picture-empty-page = 页面没有尺寸
picture-pdf-failed = 无法生成 PDF：{ $why }
picture-pdf-in-browser = PDF 需要在命令行中生成

picture-turn = 第 { $turn } 回合
picture-won = 用 { $turns } 回合获胜
picture-last-turn = 第 { $turn } 回合。{ $ending }。
