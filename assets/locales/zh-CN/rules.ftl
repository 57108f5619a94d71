### Model-translated.

rules-won = 已过关
rules-trapped = 救援者踩中了 { $cell } 的陷阱
rules-caught = 守卫在 { $cell } 抓住了玩家
rules-outrun = 救援者抢先到达了 { $cell } 的人质处
rules-under-way = 救援者离人质还有 { $steps } 步
rules-heads-for-trap = { rules-under-way }，正走向 { $cell } 的陷阱
rules-blocked = { $obstacle ->
    [player] 救援者无路可走：{ $cell } 的玩家挡住了去路
    [guard] 救援者无路可走：{ $cell } 的守卫挡住了去路
    [crate] 救援者无路可走：{ $cell } 的箱子挡住了去路
    [gate] 救援者无路可走：{ $cell } 的关着的闸门挡住了去路
   *[wall] 救援者无路可走：{ $cell } 的墙挡住了去路
}
rules-blocked-by-tile = 救援者无路可走：{ $cell } 的“{ $tile }”挡住了去路
rules-cut-off = 救援者无路可走，移动什么都打不开通路

rules-breach-without-move = 最后一个 `*` 后面没有走法；破墙应写作 `*R`
rules-not-a-move = 第 { $position } 个字符 `{ $letter }` 不是走法；应为 U、D、L、R、W（等待），或在走法前加 * 表示破墙
rules-expected-cells = 格子应写成“行,列”，如 "2,2 4,1"
rules-not-a-number = `{ $word }` 不是整数；{ rules-expected-cells }
rules-missing-column = 最后一个行号缺少列号；{ rules-expected-cells }
rules-wall-needs-floor = 墙只能放在空地上
rules-no-walls-left = 墙已经全部放完
rules-wall-leaves-no-route = 在这里放墙就无路可走了

rules-round-title = 第 { $round } 轮
rules-daily-race-title = 每日竞速
rules-daily-detour-title = { $date }的绕路
