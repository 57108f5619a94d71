### Model-translated.

spoken-key-up = 朗读上方
spoken-key-left = 朗读左侧
spoken-key-down = 朗读下方
spoken-key-right = 朗读右侧
spoken-key-board = 描述棋盘
spoken-keys = 按 { $overview } 收听整个棋盘，按 { $look } 逐格朗读。

spoken-place = 第 { $row } 行第 { $column } 列

spoken-cell = 第 { $row } 行第 { $column } 列：{ $things }。
spoken-you = 你
spoken-rescuer = 救援者
spoken-hostage = 人质
spoken-fog = 迷雾
spoken-placed-wall = 你放的墙
spoken-plate = { $number } 号压板
spoken-open-gate = 打开的 { $number } 号闸门
spoken-closed-gate = 关闭的 { $number } 号闸门
spoken-edge = 已到棋盘边缘。
spoken-deadly = 停在这里会被守卫抓住。
spoken-route-goes = { $way ->
    [right] 路线从这里向右。
    [down] 路线从这里向下。
    [left] 路线从这里向左。
   *[up] 路线从这里向上。
}
spoken-twin-at = 另一端在{ $place }。

spoken-size = 棋盘有 { $rows } 行 { $columns } 列，从 0 开始计数。
spoken-you-at = 你在{ $place }。
spoken-rescuer-at = 救援者在{ $place }。
spoken-guard-at = 守卫在{ $place }。
spoken-hostage-at = { $place }有一名人质。
spoken-wall-at = { $place }有你放的墙。
spoken-steps-to-go = 救援者还要走 { $steps } 步。
spoken-trap-ahead = 它的路线经过{ $place }的陷阱。
spoken-no-route = 救援者无路可走。
spoken-walls-left = 还剩 { $walls } 堵墙。
spoken-breaches-left = 还能破墙 { $breaches } 次。
spoken-all-free = 所有人都得救了。
spoken-won = 你赢了。
spoken-lost = 你输了。

spoken-moved = { $way ->
    [right] 你向右走到{ $place }。
    [down] 你向下走到{ $place }。
    [left] 你向左走到{ $place }。
   *[up] 你向上走到{ $place }。
}
spoken-blocked = { $way ->
    [right] 你不能向右走。
    [down] 你不能向下走。
    [left] 你不能向左走。
   *[up] 你不能向上走。
}
spoken-waited = 你等待了一回合。
spoken-breached = 你打破了一堵墙。
spoken-pushed = 你把箱子推到了{ $place }。
spoken-trap-filled = 你把箱子推进陷阱，填平了它。
spoken-gate-opened = { $place }的 { $number } 号闸门打开了。
spoken-gate-closed = { $place }的 { $number } 号闸门关上了。
spoken-tile-changed = { $place }的地块变成了：{ $tile }。
spoken-rescuer-moved = 救援者走到了{ $place }。
spoken-guard-moved = 守卫走到了{ $place }。
spoken-guard-fell = 守卫掉进了{ $place }的陷阱。
spoken-freed = { $place }的人质得救了。
spoken-wall-placed = 已在{ $place }放墙。
spoken-wall-lifted = 已移除{ $place }的墙。
spoken-at-start = 已回到开局。
spoken-undone = 已退回第 { $turn } 回合。
spoken-redone = 已前进到第 { $turn } 回合。
spoken-edit-undone = 已撤销上次修改。
spoken-edit-redone = 已重做修改。
