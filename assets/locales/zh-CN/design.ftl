### Model-translated.

design-maze-too-large = 迷宫太大：上限是 { $cells } 个格子。
design-too-many-walls = 这个绕路关卡的墙太多：上限是 { $walls } 堵。
design-no-hostage = 关卡里没有人质。
design-no-border = 草图需要有边框，所有部件都要在边框之内。
design-sketch-too-hard = 草图太难验证；请减少墙数或缩小棋盘。
design-boards-too-hard = 这样的棋盘太难验证；请减少墙数或缩小棋盘。
design-pin-outside = 固定的格子 { $cell } 在草图之外。
design-motifs-in-detour = 绕路关卡没有套路；请去掉 --want、--need 和 --avoid。
design-wanted-and-avoided = `{ $motif }` 既被要求又被排除。
design-missing-piece = { $piece ->
    [crate] `{ $motif }` 需要箱子，但草图里没有。
    [trap] `{ $motif }` 需要陷阱，但草图里没有。
    [plate] `{ $motif }` 需要压板，但草图里没有。
    [gate] `{ $motif }` 需要闸门，但草图里没有。
    [guard] `{ $motif }` 需要守卫，但草图里没有。
    [second-hostage] `{ $motif }` 需要第二个人质，但草图里没有。
    [crate-or-guard] `{ $motif }` 需要箱子或守卫，但草图里没有。
    [dog] `{ $motif }` 需要 `rescuer: dog`，但草图里没有。
    [one-way-tile] `{ $motif }` 需要单向地块，但草图里没有。
    [changing-tile] `{ $motif }` 需要带 `becomes` 的地块，但草图里没有。
    [portal] `{ $motif }` 需要传送门，但草图里没有。
   *[shelter] `{ $motif }` 需要能挡住救援者或守卫的地块，但草图里没有。
}

design-harder-par = 最佳回合数从 { $old } 变为 { $new }。
design-harder-route = 路径从 { $old } 步增加到 { $steps } 步。
design-harder-now-winnable = 现在可以过关了，最佳为 { $par } 回合。
design-harder-now-a-route = 现在有路了，共 { $steps } 步。
design-harder-gave-up = 验证这个关卡耗时太长。
design-harder-looking = 正在寻找更难的关卡。
design-harder-not-found = 没有找到更难的。
design-winnable-not-found = 没有找到能过关的。

design-spare-none = 没有多余的东西。
design-spare-found = 多余：{ $things }。
design-spare-partly-found = 多余：{ $things }，可能还有别的。
design-spare-unwinnable = 无法判断：这个关卡无解。
design-spare-gave-up = 无法判断：验证耗时太长。
design-spare-looking = 正在查找多余的东西。
design-spare-count = { $tile } ×{ $count }
design-spare-guard = 守卫
design-spare-wall-like = { $tile }（等同于墙）

design-endless-title = { $grade ->
    [easy] 简单 { $number }
    [medium] 中等 { $number }
    [hard] 困难 { $number }
   *[fiendish] 地狱 { $number }
}
design-daily-title = { $date }的护送
design-hint-fill = 得填平一个陷阱。
design-hint-bridge = 你得走过原来是陷阱的地方。
design-hint-weigh = 得让箱子替你压住压板。
design-hint-prop = 得把箱子推进闸门。
design-hint-press = 你得站上压板，关键在于时机。
design-hint-usher = 得让救援者替你开着闸门。
design-hint-swap = 得让救援者改变主意，先救另一个。
design-hint-vacate = 你得走过人质站过的地方。
design-hint-rethink = 得用什么截断狗的路线。
design-hint-fall = 得让守卫掉进陷阱。
design-hint-tread = 得让守卫站上压板。
design-hint-block = 得让守卫挡住救援者的路。
design-hint-commit = 你得走一次箭头。
design-hint-follow = 得让救援者走一次箭头。
design-hint-crumble = 得让一个地块在你走过后变化。
design-hint-wear = 得让一个地块在别人走过后变化。
design-hint-jump = 你得穿过传送门。
design-hint-leap = 得让救援者穿过传送门。
design-hint-plug = 你得留在传送门上，把它堵住。
design-hint-other = 让安全的路成为最短的路。
