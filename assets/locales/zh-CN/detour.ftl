### Model-translated.

detour-keys = 绕路
detour-place = 放置或移除墙
detour-copy-the-result = 复制成绩
detour-past-days = 往期
detour-copy-result = 复制成绩

detour-steps = 步
detour-best = 最佳
detour-walls-left = 剩余
detour-streak = 连胜

detour-goal = 放置墙壁，让它的路线越长越好。
detour-touch-to-place = 点按格子来放置或移除墙。
detour-cap-click = 点击
detour-tip-click = 格子，或使用方向键和
detour-hint-place = 在标记的格子 { $cell } 放一堵墙。
detour-hint-lift = 移除 { $cell } 处标记的墙。
detour-hint-no-wall = 再放墙也不会更长了。
detour-no-hint = 这个棋盘没有提示。
detour-is-best = 没有更长的路线了。
detour-short-of-best = 比最佳少 { $steps } 步。挪一堵墙试试。
detour-best-unknown = 最佳成绩未知。
detour-none-left = 墙已全部放完：请移除或拖动一堵。

detour-today = 今天
detour-day-and-stars = { $date }，{ $stars } 颗星
detour-earlier = 更早
detour-later = 更晚
detour-your-streak = 你已连胜 { $days } 天。只有当天打开的谜题才计入。

detour-no-result = 请先放完所有的墙，并让路线变长。
detour-result-copied = 成绩已复制，其中不含墙的位置。
detour-result-heading = Maze Rescue · { $date }的绕路
detour-result-score = { $stars } { $steps } 步，最佳 { $best } 步
detour-result-streak = 🔥 连续 { $days } 天
