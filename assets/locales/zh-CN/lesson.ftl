### Model-translated.

lesson-sentence = { $clause }。

lesson-maze-too-large = { $size } 太大了，练习的迷宫最大为 { $max }
lesson-graph-too-large = 有 { $nodes } 个节点的图太大了，练习最多只能有 { $max } 个节点
lesson-wrong-kind-of-order = 练习的顺序在图中应为 `name`，在迷宫中应形如 `rdlu`
lesson-unknown-search = { $expected }，或形如 `dfs.visited < bfs.visited` 的断言
lesson-unknown-search-in-claim = 点号之前：{ $expected }
lesson-unknown-statistic = 点号之后：{ $expected }
lesson-unknown-option = 搜索名称之后应为 `hidden`，或 `rdlu`、`name` 这样的顺序
lesson-malformed-claim = 应为形如 `dfs.visited < bfs.visited` 或 `bfs.cost >= 2 * dijkstra.cost` 的断言
lesson-malformed-homework = 应依次给出顺序、停止规则和搜索，例如 `rdlu marked bfs dfs`

lesson-claim-stopped = { $subject ->
    [maze] { $search }：还没得出答案就被中止了。加几堵墙试试。
   *[graph] { $search }：还没得出答案就被中止了。去掉几条边试试。
}
lesson-claim-needs-route = { $subject ->
    [maze] 必须有一条通往人质的路径。
   *[graph] 必须有一条通往终点的路径。
}
lesson-claim-visits = { $subject ->
    [maze] { $search } 访问了 { $nodes } 个格子
   *[graph] { $search } 访问了 { $nodes } 个节点
}
lesson-claim-expands = { $subject ->
    [maze] { $search } 扩展了 { $nodes } 个格子
   *[graph] { $search } 扩展了 { $nodes } 个节点
}
lesson-claim-takes = { $search } 的路径长 { $steps } 步
lesson-claim-costs = { $search } 的路径代价为 { $cost }
lesson-claim-holds = 完成：{ $ours }，而 { $theirs }。
lesson-claim-fails = { $operator ->
    [at-most] { $theirs }，而 { $ours }：请让后者不超过 { $bound }。
    [at-least] { $theirs }，而 { $ours }：请让后者不小于 { $bound }。
    [under] { $theirs }，而 { $ours }：请让后者小于 { $bound }。
    [over] { $theirs }，而 { $ours }：请让后者大于 { $bound }。
   *[exactly] { $theirs }，而 { $ours }：请让后者恰好等于 { $bound }。
}
