### Model-translated.

format-severity = { $severity ->
    [warning] 警告
   *[error] 错误
}

format-unreadable = 无法读取：{ $why }
format-input-too-large = 输入太大；上限为 { $limit }
format-not-utf8 = 这个字符不是 UTF-8；请用生成该文件的程序打开它，在“另存为”中选择 UTF-8
format-more-errors = 还有更多错误未显示

format-unexpected = 发现 { $found }；应为：{ $expected }
format-in-line = 在 { $line } 中：{ $why }
format-uneven-row = 这一行有 { $cells } 格；{ $source ->
    [first-row] 应为 { $usual } 格，与第一行相同
    [other-rows] 应为 { $usual } 格，与其他行相同
    [stated-size] 应为 { $usual } 格，与所写的尺寸一致
   *[unnamed] 应为 { $usual } 格
}
format-no-grid = 这里没有迷宫；应为一个网格
format-no-cells = 迷宫没有格子；应至少有一格
format-too-large = 迷宫太大；每边最多 16,384 格
format-too-large-for-window = 迷宫太大；窗口中每边最多 4,096 格，命令行中最多 16,384 格

format-rows-and-columns = { $rows } 行 { $cols } 列
format-given-end-outside = 位于 { $cell } 的{ $mark ->
    [start] 起点
   *[goal] 终点
}在迷宫之外；迷宫有 { format-rows-and-columns }，从 0 数起
format-written-end-outside = { $mark ->
    [start] 起点
   *[goal] 终点
}在迷宫之外；迷宫有 { format-rows-and-columns }，从 1 数起
format-cell-outside = 这个格子在迷宫之外；迷宫有 { format-rows-and-columns }，从 0 数起
format-no-start = { $format ->
    [hex] 没有起点；空行之后应写有它的 x,y
    [json] 没有起点；JSON 中应有 `start`
    [text] 没有起点；应有一个 S
    [pacman] 没有起点；应有一个 P
    [micromouse] 没有起点；应有一个 S
    [png] 没有起点；应有绿色标记，或边框上有开口
    [tiled] 没有起点；应有名为 start 的对象
   *[other] 没有起点
}
format-no-hostage = { $format ->
    [hex] 没有人质；起点的 x,y 之后应写有它的 x,y
    [json] 没有人质；JSON 中应有 `goal`、`end` 或 `exit`
    [text] 没有人质；应有一个 H
    [pacman] 没有人质；应有一个点
    [micromouse] 没有人质；应有一个 G
    [png] 没有人质；应有红色标记，或边框上除起点外还有开口
    [tiled] 没有人质；应有名为 hostage 的对象
   *[other] 没有人质
}
format-buried-ground = { $ground ->
    [crate] 箱子上，箱子和墙一样挡路
    [gate] 关闭的闸门上，它和墙一样挡路
   *[wall] 墙上
}
format-buried-mark = { $mark ->
    [start] 位于 { $cell } 的起点在{ format-buried-ground }，因此没有路径能从那里出发
   *[hostage] 位于 { $cell } 的人质在{ format-buried-ground }，因此没有路径能到达
}
format-second-start = { $cell } 处有第二个起点；每个角色只能有一个，第一个在 { $first }
format-second-guard = { $cell } 处有第二个守卫；最多只能有一个，第一个在 { $first }

format-symbol-space = 空格
format-symbol-tab = 制表符（宽度未知）
format-symbol-ellipsis = `…`（文字处理软件由三个点转换而来）
format-symbol-times = { $symbol }（×{ $times }）
format-also-has = { $why }；其中还有 { $symbols }
format-see-also = { $why }；另见 { $places }

format-fix-start-in-deck = 可以在场景中指定：start = "ROW,COL"
format-fix-start = 可以用 --start ROW,COL 指定
format-fix-goal-in-deck = 可以在场景中指定：goal = "ROW,COL"
format-fix-goal = 可以用 --goal ROW,COL 指定
format-fix-ends-in-deck = 或者给场景加上 `start` 和 `goal`，写成 "ROW,COL"
format-fix-ends = 或者同时指定起点和终点，从 0 数起：--start ROW,COL --goal ROW,COL
format-fix-walls-in-deck = 或者在场景中写明：legend = ["NAME=wall"]
format-fix-walls = 或者指明哪些是墙：--legend NAME=wall
format-fix-symbols-in-deck = 请在场景中说明每个符号的含义：legend = { $legend }
format-fix-symbols = 请说明每个符号的含义：{ $flags }
format-fix-roles = ROLE 可以是 wall（墙）、floor（空地）、start（起点）、hostage（人质）或 mud（泥地）。
format-fix-reading = { $reading }：{ $flags }
format-fix-see-reading = 想查看某种读法，可带上它的选项，用 `convert` 把文件转换成 .maze 文件。

format-link-not-a-code = 这不是 Maze Rescue 的链接或分享码
format-link-newer = 这个链接来自更新版本的 Maze Rescue；请更新游戏后再打开
format-link-too-large = 内容太大，放不进链接；请改为分享文件
format-link-damaged = 这个链接不完整或已损坏；请重新完整复制
format-link-too-many-searches = 这个链接比较 { $found } 种搜索，而最多只能并排显示 { $limit } 种
format-legend-not-an-entry = 应为 SYMBOL=ROLE，例如 X=wall
format-unknown-role = 发现 `{ $role }`；{ $why }
format-bad-value = 发现 { $found }；{ $why }
format-misspelt-key = 未知的键 { $key }；你是想写 `{ $near }` 吗？
format-unknown-key = 未知的键 { $key }；可用的键有 { $keys }
format-repeated-key = `{ $key }` 写了两次，且值不同
format-not-a-whole-number = 发现 { $found }；应为整数
format-unknown-extension = 文件名应以 .maze、.txt、.csv、.png、.map 或 .tmx 结尾
format-too-many-cells-to-write = Tiled 地图的所有图层合计最多 { $most } 格
format-too-many-hostages-to-write = Tiled 地图最多容纳 { $most } 个人质
format-is-a-graph = 这是图，不是迷宫；`solve`、`compare`、`render` 和 `grade` 可以处理它
format-end-is-no-cell = 这个文件按迷宫读取，{ $mark ->
    [start] 起点
   *[goal] 终点
}不能是 { $typed }：{ $why }；如果是图，请用 --format 指明格式
format-directed-maze = 这个文件按迷宫读取，而迷宫不能是有向的；如果是边列表，请加上 --format edges
format-link-holds-a-pack = 这个链接里是关卡包，不是单个迷宫；可用 `play` 或 `check` 打开
format-link-holds-a-deck = 这个链接里是演示文稿，不是单个迷宫；可用 `talk` 放映
