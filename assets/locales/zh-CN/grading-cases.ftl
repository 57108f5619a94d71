### Model-translated.

grading-case-untitled = { $subject ->
    [maze] 迷宫
   *[graph] 图
}

grading-case-corridor = 一条走廊
grading-case-fork = 一个岔路口
grading-case-two-ways = 两条绕行的路，但没有通路
grading-case-open-edges = 四周没有围墙
grading-case-round-the-mud = 绕过泥地
grading-case-room = 一个房间，但没有通路
grading-case-cheaper-way = 出现代价更小的路径
grading-case-branches = 有分支，但没有通路
grading-case-wall = 一堵墙挡路
grading-case-marshland = 沼泽地
grading-case-everything = 样样都有
grading-case-road = 一条路
grading-case-one-way = 单行道，但没有通路
grading-case-direct-way = 直达的路代价更大
grading-case-rings = 有环，但没有通路
grading-case-misleads = 估计值会误导

grading-case-fresh-maze = 新生成的 { $size } 迷宫
grading-case-fresh-maze-without-route = 新生成的 { $size } 迷宫，没有通路
grading-case-large-maze = { $size } 的大迷宫，没有通路
grading-case-fresh-graph = 新生成的图，有 { $nodes } 个节点
grading-case-fresh-graph-without-route = 新生成的图，有 { $nodes } 个节点，没有通路
grading-case-large-graph = 有 { $nodes } 个节点的大图，没有通路
