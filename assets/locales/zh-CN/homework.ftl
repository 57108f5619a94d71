### Model-translated.

homework-untitled = 作业
homework-about = 作业：没有提示，也不会纠错
homework-pick-pushed = { $subject ->
    [maze] 按入栈的顺序依次选择格子，最后选择人质。
   *[graph] 按入栈的顺序依次选择节点，最后选择终点。
}
homework-pick-taken = { $subject ->
    [maze] 按取出的顺序依次选择格子。搜索停止时，选择人质。
   *[graph] 按取出的顺序依次选择节点。搜索停止时，选择终点。
}
homework-neighbour-order = 尝试邻居的顺序：{ $order }。
homework-mud-cost = 每走一步代价为 1，走进泥地则为 { $mud }。
homework-first-pick = 第 1 个是起点 { $node }。
homework-last-pick = 第 { $pick } 个是 { $node }。
homework-finished = 已完成，共选了 { $picks } 个。
homework-hand-in = 提交
homework-restart = 重做这个搜索
homework-next-search = 下一个搜索
homework-code-title = 请交上这个提交码
homework-code-about = 它记录了你的每一次选择。如果有改动，请交上新的提交码。
homework-unfinished = 你还没有完成：{ $searches }。
homework-copy-code = 复制提交码
homework-code-copied = 提交码已复制。请粘贴到老师指定的地方。

homework-marking-rule = 每个搜索满分 { $marks } 分，按第一次选错之前做对的比例给分。
homework-wrong-pick = 第 { $pick } 次选择：{ $why }
homework-right-before = 起点之后共需选择 { $picks } 次，在此之前选对了 { $right } 次。

homework-sheets-title = 手算搜索
homework-key-title = 手算搜索（答案）
homework-sheet-heading = { $student }：手算 { $search }
homework-key-heading = { $student }：{ $search }（答案）
homework-table-heading = { $student }：{ $search }
homework-qr-label = 在屏幕上完成
homework-qr-caption = 也可以在手机上完成
homework-graph-ends = 从 <b>{ $start }</b> 出发，搜索终点 <b>{ $goal }</b>。边上的数字是它的代价，两个方向相同。
homework-graph-order = 按<b>字母顺序</b>尝试节点的邻居。
homework-maze-ends = 格子记作“<b>行,列</b>”。从位于 <b>{ $start }</b> 的机器人出发，搜索位于 <b>{ $hostage }</b> 的人质。
homework-maze-order = 按这个顺序尝试格子的邻居：<b>{ $ways }</b>。
homework-sheet-mud-cost = 每走一步代价为 1，走进泥地则为 <b>{ $mud }</b>。
homework-spare-rows = 表格的行不一定都要用到。
homework-questions = { $subject ->
    [maze] 路径长 { $steps } 步，代价为 { $cost }。搜索共访问了 { $visited } 个格子。
   *[graph] 路径长 { $steps } 步，代价为 { $cost }。搜索共访问了 { $visited } 个节点。
}
homework-route = 路径：{ $route }
