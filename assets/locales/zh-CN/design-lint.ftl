### Model-translated.

design-lint-unused-tile = 定义了地块 `{ $symbol }`，但没有格子用到它
design-lint-wrong-par = par 是 { $par }，但最佳解法需要 { $turns } 回合
design-lint-wrong-detour-par = par 是 { $par }，但最长路径有 { $steps } 步
design-lint-no-route = 没有通往人质的路
design-lint-unwinnable = 这个关卡无解
design-lint-unknown-route = 最长路径未知：求解器已达上限；请减少墙数或缩小棋盘
design-lint-unknown-win = 无法确定关卡是否有解：求解器已达上限；请减少箱子或人质，或缩小迷宫
design-lint-won-by-waiting = 只靠等待就能过关
design-lint-idle-walls = 怎么放墙都不能让路径变长
design-lint-unreachable = { $who ->
    [player] 玩家到不了 { $cell } 的人质处
   *[rescuer] 救援者到不了 { $cell } 的人质处
}
design-lint-more-unreachable = { design-lint-unreachable }，之后的 { $others } 个人质也是如此
design-lint-no-plate = 闸门 { $gate } 没有压板；压板 { $plate } 可以打开它
design-lint-no-gate = 压板 { $plate } 没有闸门；它可以打开闸门 { $gate }
design-lint-pieces-need-escort = 陷阱、箱子、压板、闸门和守卫只在 `mode: escort` 下起作用
design-lint-breaches-need-race = 破墙只在 `mode: race` 下起作用
design-lint-walls-need-detour = 只有在 `mode: detour` 下才能放墙
design-lint-no-walls = 没有可放的墙；请设置 `walls`，比如设为 4
design-lint-dog-unused = 狗只在 `mode: escort` 或 sandbox 下起作用
design-lint-player-in-detour = 绕路关卡没有玩家，玩家的起点只会让 { $cell } 不能放墙
design-lint-par-in-sandbox = 沙盒迷宫没有 par；请把 `mode` 设为 race、escort 或 detour
