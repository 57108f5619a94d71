### Model-translated.

legend-is-this-it = 这是你的迷宫吗？
legend-which-one = 哪一个是你的迷宫？
legend-cause = { $cause }。
legend-quoted = “{ $words }”
legend-choose-roles = 逐个指定含义
legend-tip-choose = 选择
legend-tip-open = 打开
legend-tip-role = 含义

legend-where-are-ends = 起点和人质在哪里？
legend-what-colours = 每种颜色代表什么？再按一次可取消。
legend-what-symbols = 每个符号代表什么？再按一次可取消。
legend-previous = 上一个符号
legend-next = 下一个符号
legend-place = { $number } / { $total }
legend-space = 空格

legend-wall = 墙
legend-floor = 空地
legend-start = 起点
legend-hostage = 人质
legend-mud = 泥地
legend-symbol-is = { $symbol } 代表{ $role }

legend-copy = 复制命令行参数
legend-copied = 已复制参数，可用于命令行。
legend-edit = 编辑
legend-open = 打开

legend-error-in-line = 第 { $line } 行：{ $error }
legend-no-role-yet = 这里有个符号还没有指定含义
legend-pick-reading = 打开后选择一种读法
legend-cannot-open = 暂时无法打开
legend-click-start = 点击起点
legend-click-hostage = 点击人质
legend-reading = 正在读取…
legend-no-route = 无路可走
