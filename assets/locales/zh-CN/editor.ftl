### Model-translated.

editor-name = 编辑器

editor-key-brush = 画笔
editor-key-line = 直线
editor-key-rectangle = 矩形
editor-key-fill = 填充
editor-key-picker = 吸管
editor-key-select = 选择
editor-key-try = 试玩
editor-key-solution = 观看解法
editor-key-mode = 模式
editor-key-details = 标题和详情
editor-key-resize = 调整大小
editor-key-generate = 生成
editor-key-mirror = 左右翻转
editor-key-flip = 上下翻转
editor-key-rotate = 旋转
editor-key-harder = 增加难度
editor-key-spare = 哪些是多余的？
editor-key-tiles = 自定义地块
editor-key-new = 新建关卡
editor-key-load = 载入已更改的文件

editor-not-saved-yet = 尚未保存
editor-in-hand = { $tool }：{ $brush }
editor-row-col = 行,列
editor-mode = 模式：{ $mode }
editor-watch-failure = 观看如何失败
editor-download = 下载
editor-open-file = 打开文件
editor-copy-text = 复制为文本
editor-copy-selection = 复制选区
editor-paste = 粘贴迷宫
editor-clear-selection = 清空选区

editor-wall = 墙
editor-hostage = 人质
editor-player = 玩家
editor-start = 共同起点

editor-maze-copied = 迷宫已复制为文本。
editor-selection-copied = 选区已复制为文本。
editor-too-large = 内容太大，放不进这个迷宫。
editor-cannot-turn = 选区旋转后会放不下。
editor-size-limit = 迷宫每边为 1 到 4,096 格。
editor-hostage-first = 请先放置一名人质。

editor-seeking-harder = 正在寻找更难的版本…
editor-stop = 停止（{ $percent }%）
editor-spare-count = { $cells } 处多余
editor-made-harder = { $summary }撤销可恢复你的版本。

editor-header-mistake = “{ $line }”这一行：{ $mistake }
editor-use-line = 改为“{ $line }”
editor-remove-line = 删除此行
editor-mend-header = 请先改正文件头中的那一行。
editor-tile-mistake = { $mistake }。

editor-verdict = 结论
editor-checking = 正在检查…
editor-solver-at-work = 求解器正在计算。
editor-no-verdict = 无法判定
editor-no-hostage = 没有人质
editor-place-one = 请从面板中选一个放上。
editor-no-route = 无路可走
editor-cannot-reach = 救援者到不了人质那里。
editor-only-in-escort = 其他机关在护送模式下才会生效。
editor-won-by-waiting = 等着就能赢
editor-put-a-trap = 在救援者的路径上放个陷阱。
editor-winnable = 可通关，最佳 { $par }
editor-saves-par = 保存时会把这个最佳值写入文件。
editor-best = 最佳：{ count-steps }
editor-greedy-is-best = 每次把墙放在最有用的地方，也能达到。
editor-greedy-falls-short = 每次把墙放在最有用的地方，还达不到。
editor-unwinnable = 无法通关
editor-nothing-wins = 怎么走都赢不了。
editor-at-best = 最好的结果：{ $ending }。
editor-unknown = 未知
editor-too-many-states = 状态数超出了求解器的上限。保存时最佳值不变。
