### Model-translated.

play-keys = 关卡
play-wait = 等待
play-breach = 破墙
play-fog = 迷雾
play-best-solution = 最佳解法
play-send-a-win = 分享胜局
play-another-puzzle = 换一题
play-stop-watching = 停止观看
play-try-it = 我来试试
play-play-out = 走到结束

play-turn = 回合
play-par = 最佳
play-par-none = 无
play-to-beat = 目标
play-breaches = 破墙
play-steps-to-go = 步后到达
play-no-route = 无路可走
play-rescued = 得救了！
play-too-late = 晚了一步
play-caught = 被抓住了
play-trapped = 掉进陷阱

play-waiting-fails = 从这里开始，光等是赢不了的。
play-resumed = 已回到上次的进度。按 { $key } 重新开始。

play-watching-best = 这是最佳解法。
play-watching-miss = 这是最接近成功的走法。
play-watching-friend = 你的朋友是这样走的。
play-watched-win = { $turns } 回合获胜。你也能做到吗？
play-stopped-short = 你停下了，因为再走一步就会输。
play-lost-race = 救援者先到了。
play-lost-to-guard = 守卫抓住了你。
play-lost-to-trap = 它的路线经过陷阱，而它看不见陷阱。

play-unwinnable = 这一关无法通关。
play-no-win-from-here = 现在已无法获胜。请撤销，直到本提示消失。
play-breach-armed = 现在朝墙走一步。
play-hint-move = { $way ->
    [right] 向右走。
    [down] 向下走。
    [left] 向左走。
   *[up] 向上走。
}
play-hint-breach = { $way ->
    [right] 向右破墙。
    [down] 向下破墙。
    [left] 向左破墙。
   *[up] 向上破墙。
}
play-hint-wait = 等待一回合。
play-thinking = 思考中…
play-too-large-for-hint = 这一关太大，无法给出提示。

play-trail-is-cut = { $by ->
    [player] 你截断了它的路线。如果一直这样，它会重新找路。
    [guard] 守卫截断了它的路线。如果一直这样，它会重新找路。
    [crate] 箱子截断了它的路线。如果一直这样，它会重新找路。
    [gate] 关上的闸门截断了它的路线。如果一直这样，它会重新找路。
   *[tile] 变化的地块截断了它的路线。如果一直这样，它会重新找路。
}
play-trail-was-cut = { $by ->
    [player] 你截断了它的路线，所以它重新找了路。
    [guard] 守卫截断了它的路线，所以它重新找了路。
    [crate] 箱子截断了它的路线，所以它重新找了路。
    [gate] 关上的闸门截断了它的路线，所以它重新找了路。
   *[tile] 变化的地块截断了它的路线，所以它重新找了路。
}

play-be-first = 抢先到达。同时到达算你赢。
play-route-is-safe = 这条路很安全。等一等，它会自己走过去。
play-trap-ahead = 它再走 { $steps } 步就会掉进陷阱！让它改道吧。
play-rescuer-waits = 它会一直等到有路可走。
play-safe-for-now = 这条路暂时安全。
play-touch-to-move = 你是狐狸。滑动或点按格子来移动。
play-touch-to-breach = 要破墙，先点“破墙”，再朝墙滑动。
play-tip-move-fox = 或 { $keys } 移动狐狸
play-tip-move = 或 { $keys } 移动
play-tip-wait = 等待
play-cap-breach = ⇧ + 方向
play-tip-breach = 破墙

play-about-guard = 每回合朝你走两步，先横后竖。走进带圈的格子会被抓。
play-about-dog = 它依次尝试 → ↓ ← ↑，路线不被截断就不改道。
play-tie = 虚线的路一样短，但它先试向{ $taken ->
    [right] 右
    [down] 下
    [left] 左
   *[up] 上
}，后试向{ $passed ->
    [right] 右
    [down] 下
    [left] 左
   *[up] 上
}：→ ↓ ← ↑
