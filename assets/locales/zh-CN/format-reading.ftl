### Model-translated.

format-ask-which = { $cause }，因此这个文件有 { $ways } 种读法
format-read-both = { $first }，且{ $second }
format-read-with-answer = { $reading }（{ $answer }）
format-read-needs-legend = 需要图例
format-read-needs-ends = 需要起点和终点
format-steps-and-moves = { count-steps }，{ $moves } 次移动

format-ask-heading = 第一行像表头一样依次递增
format-read-heading = 它是表头
format-ask-letter-in-row = 这一行有字母，却像是网格的一行
format-ask-word-of-tiles = 这一行是个单词，但每个字母都是地块
format-read-first-row = 它是网格的第一行
format-read-title = 它是标题

format-ask-spacing = 每两个地块之间都有空格
format-read-spacing-left-out = 这些空格不是格子
format-read-spacing-is-floor = 这些空格是空地
format-ask-empty-lines = 网格中有空行
format-read-empty-line-left-out = 空行不算一行
format-read-empty-line-is-floor = 空行是一行空地
format-ask-indent = 每一行都以空格开头
format-read-indent-left-out = 忽略缩进
format-read-indent-is-floor = 缩进是空地
format-ask-margin = 空格使网格变宽了
format-read-margin-left-out = 忽略右侧的空格
format-read-margin-is-floor = 右侧的空格是空地
format-ask-outer-cells = 最外侧有一行或一列全是空单元格
format-read-outer-cells-are-floor = 它们是空地
format-read-outer-cells-left-out = 它们在迷宫之外

format-ask-turned-size = 尺寸写的是 { $height }×{ $width }，网格却有 { $width } 行，每行 { $height } 格
format-read-columns-first = 尺寸先写列数
format-read-rows-first = 尺寸先写行数
format-ask-frame = 没有标出起点，而第一格在边框上
format-read-ends-in-frame = 边框的缺口是起点和终点
format-read-ends-first-and-last = 第一个和最后一个可通行的格子是起点和终点
format-read-ends-in-corners = 两个角是起点和终点
format-ask-ends-in-text = 网格周围的文字似乎给出了起点和终点
format-read-row-and-column = 其中的数对是 (行, 列)
format-read-x-and-y = 其中的数对是 (x, y)
format-ask-several-mazes = 这部分在空行之后，可能是另一个迷宫；每个文件应只有一个
format-read-one-maze = 全部是同一个迷宫
format-ask-one-is-floor = 只有把 1 当作空地才有路径
format-read-digits = { $wall } 是墙，{ $floor } 是空地

format-ask-gap = 起点或终点没有标出，而边框上有缺口
format-read-ends-in-gaps = 缺口是起点和终点
format-read-contest-ends = 起点和终点按比赛规则确定
format-ask-pacman = 这像是 Pacman 的布局，但 Pacman 里没有 { $symbol }
format-read-dots-are-hostages = 每个点都是人质
format-read-dots-are-floor = 点是空地
format-ask-letters = { $letters } 在这里的含义可能与本游戏中不同
format-read-letter = { $letter } 是{ $meaning ->
    [wall] 墙
    [floor] 空地
    [trap] 陷阱
    [crate] 箱子
    [plate] 压板
    [gate] 闸门
    [guard] 守卫
   *[hostage] 人质
}
