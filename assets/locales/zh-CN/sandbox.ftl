### Model-translated.

sandbox-keys = 沙盒
sandbox-step = 单步
sandbox-distances = 距离
sandbox-repairs = 显示修复范围
sandbox-compare = 对比
sandbox-generate = 生成迷宫
sandbox-swap = 机器人或狗
sandbox-walk = 行走
sandbox-send = { $rescuer ->
    [robot] 派出机器人
   *[dog] 派出狗
}
sandbox-about = 画几堵墙，看救援者重新找路。
sandbox-touch-to-walk = 滑动或点按狐狸旁边来行走。

sandbox-rescuer = { $rescuer ->
    [robot] 机器人
   *[dog] 狗
} · { $search }
sandbox-steps-in-all = 步（总计）
sandbox-steps-and-moves = 步 · { $moves } 次移动
sandbox-searching = 搜索中
sandbox-walked = 已走
sandbox-left = 剩余
sandbox-visited = 已访问
sandbox-you = 你
sandbox-last-edit = 上次修改
sandbox-speed = 速度 { $speed }

sandbox-hostage-free = 人质得救了！
sandbox-all-free = 所有人都得救了！
sandbox-trail-not-cut = 它的路线没被截断，所以它没察觉。
sandbox-about-mud = 它会直接蹚过泥地。和 Dijkstra 比比看。
sandbox-hostages-left = 还有 { $hostages } 名人质待救
sandbox-start-is-wall = 起点是墙。点击它即可擦除。
sandbox-hostage-on-wall = 人质在墙上。把它拖开吧。
sandbox-stranded = 它在等待，只能到达有阴影的格子。
sandbox-repaired = { $cells ->
    [0] 没有格子需要修复。
   *[other] 这次修复改动了 { $cells } 个格子。
}
sandbox-searched-again = 它搜索了整个迷宫。
sandbox-about-repairs = 画一堵墙，看看它怎样修复。

sandbox-walked-shortest = 你用 { $steps } 步到达：没有更短的路了！
sandbox-walked-longer = 你用 { $steps } 步到达；最短路径是 { $fewest } 步。
sandbox-tip-walk = 或 { $keys } 行走
sandbox-cap-drag = 拖动
sandbox-tip-drag = 人质来移动它
