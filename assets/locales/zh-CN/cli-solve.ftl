### Model-translated.

cli-solve-route-in-maze = 从 { $start } 到 { $goal } 的人质处共 { $steps } 步
cli-solve-route-in-rooms = { cli-solve-route-in-maze }，即在房间之间移动 { $moves } 次
cli-solve-route-in-graph = 从 { $start } 到 { $goal } 共 { $steps } 步
cli-solve-sentence = { $clause }。
cli-solve-with-cost = { $clause }，代价为 { $cost }。

cli-solve-start-is-wall = 无路可走：起点是墙。
cli-solve-hostage-on-wall = 无路可走：人质在墙上。
cli-solve-blocked = 无路可走：在玩家移动之前，墙、箱子、关着的闸门或玩家挡住了救援者。
cli-solve-walled-off = 无路可走：墙把起点和所有人质隔开了。
cli-solve-no-route-in-graph = { $directed ->
    [true] 沿着边的方向，从 { $start } 到 { $goal } 没有路径。
   *[false] 从 { $start } 到 { $goal } 没有路径。
}
cli-solve-no-goal = 没有指定 --goal，搜索会访问所有能到达的节点：{ $nodes }。

cli-solve-visited-cells = { $search }：访问了 { $cells } 个格子
cli-solve-visited-nodes = { $search }：访问了 { $nodes } 个节点中的 { $visited } 个
cli-solve-with-paths = { $clause }，找到 { $paths } 条路径。

cli-scenario-differs = { $start } 到 { $goal }：{ $found }，公布值为 { $length }
cli-scenarios-more = 还有 { $more } 个
cli-scenarios-tally = 测试场景：{ $all }，一致：{ $agree }，不一致：{ $differ }
cli-scenarios-diagonals = 公布的长度大多按八个邻居计算，允许斜着走。这里的搜索只用四个邻居，所以路径可能更长。
