### Model-translated.

design-count-states = { $states } 个状态
design-count-walls = { $walls } 堵墙
design-unwinnable = 无解
design-unknown = 未知
design-grade = { $grade ->
    [easy] 简单
    [medium] 中等
    [hard] 困难
   *[fiendish] 地狱
}

design-without-won = 不用 { $motifs }：{ $turns } 回合过关：{ $moves }
design-without-unwinnable = 不用 { $motifs }：无解
design-without-unknown = 不用 { $motifs }：{ design-unknown-after }
design-unwinnable-after = 搜索了 { design-count-states }，无解
design-unknown-after = 搜索了 { design-count-states }，仍无结论
design-nearest-miss = 最接近过关的走法：{ $moves }
design-no-nearer-move = 怎么走都不会更接近
design-solution = 最佳 { $par }，{ $steps } 步，{ design-count-states }：{ $moves }
design-luck = 运气 { $luck }%，末尾等待 { $waits } 次
design-difficulty = 难度：{ design-grade }，{ $points } 分：{ $choices } 次抉择、{ $temptations } 个诱惑和 { $surprises } 个意外
design-won-by-waiting = 只靠等待就能过关
design-spare-cells = 多余：{ $cells }
design-nook-cells = 无用的死胡同：{ $cells }
design-motifs = 套路：

design-robot = 机器人：{ $clauses }
design-robot-par = { $waiting ->
    [true] 最佳 { $par }，只靠等待就能过关
   *[false] 最佳 { $par }
}
design-robot-solution = { $wins ->
    [true] 它的解法对狗也有效
   *[false] 它的解法对狗无效
}
design-dog-solution = { $wins ->
    [true] 狗的解法对机器人也有效
   *[false] 狗的解法对机器人无效
}

design-detour-unknown = 不放墙 { $bare }，贪心 { $greed }，最佳未知
design-detour-best = 不放墙 { $bare }，贪心 { $greed }，最佳 { $best }，用了 { $walls } 堵墙中的 { $used } 堵：{ $cells }

design-column-level = 关卡
design-column-par = 最佳
design-column-grade = 难度
design-column-points = 分数
design-column-luck = 运气
design-column-curve = 曲线
design-column-spare = 多余
design-sandbox-maze = 沙盒迷宫
design-no-spare-cells = 无
