### Model-translated.

search-title-bfs = BFS
search-title-dfs = DFS
search-title-dfs-all = DFS（所有路径）
search-title-astar = A*
search-title-greedy = 贪心
search-title-dijkstra = Dijkstra
search-title-stack = 栈搜索
search-title-iddfs = 迭代加深
search-title-bidirectional = 双向 BFS

search-subject-dfs-all = 全路径 DFS
search-subject-greedy = 贪心搜索
search-subject-stack = 栈搜索

search-title-yours = 你的 { $title }

search-heading-queue = 队列（队首在前）
search-heading-stack = 栈（栈顶在前）
search-heading-heap = { $priority ->
    [cost] 堆（附代价）
    [estimate] 堆（附估计值）
   *[sum] 堆（附代价 + 估计值）
}

search-order-by-name = 按名称
search-order-as-listed = 按边列出的顺序

search-not-an-order = { $why }；图则可用 `name`
search-not-an-estimate = 应为 manhattan、euclidean、none 或 h，可乘以不超过 1,000 的系数：2*manhattan
search-names-in-maze = 顺序 `name` 只用于图；迷宫的顺序形如 rdlu
search-directions-in-graph = 图没有方向；它按边的顺序，或按 `name`
search-euclidean-in-graph = 图的估计值是各节点的 `h`；应为 h 或 none，可乘以一个系数

search-table-too-long = 步骤表最多 { $most } 步，而 { $algorithm } 在这里需要更多步
search-table-step = 步骤
search-table-taken = 取出
search-table-added = 加入
search-table-popped = 出栈
search-table-pushed = 入栈

search-table-how-queue = { $subject ->
    [graph] 每一步取出队首的节点，把它未标记的邻居标记并入队。
   *[maze] 每一步取出队首的格子，把它未标记的邻居标记并入队。
}
search-table-how-stack = { $subject ->
    [graph] 每一步取出栈顶的节点，把它未标记的邻居标记并入栈。
   *[maze] 每一步取出栈顶的格子，把它未标记的邻居标记并入栈。
}
search-table-how-path = { $subject ->
    [graph] 每一步把栈顶节点的第一个未标记邻居标记并入栈；若没有这样的邻居，就让栈顶出栈。
   *[maze] 每一步把栈顶格子的第一个未标记邻居标记并入栈；若没有这样的邻居，就让栈顶出栈。
}
search-table-how-cost = { $subject ->
    [graph] 每一步取出代价最小的节点，把它未标记的邻居和代价因此降低的邻居标记并入堆。
   *[maze] 每一步取出代价最小的格子，把它未标记的邻居和代价因此降低的邻居标记并入堆。
}
search-table-how-estimate = { $subject ->
    [graph] 每一步取出估计值最小的节点，把它未标记的邻居标记并入堆。
   *[maze] 每一步取出估计值最小的格子，把它未标记的邻居标记并入堆。
}
search-table-how-sum = { $subject ->
    [graph] 每一步取出“代价 + 估计值”最小的节点，把它未标记的邻居和代价因此降低的邻居标记并入堆。
   *[maze] 每一步取出“代价 + 估计值”最小的格子，把它未标记的邻居和代价因此降低的邻居标记并入堆。
}
search-table-estimate = { $subject ->
    [graph] 估计值是节点的 h 值，并列时估计值小的优先。
   *[maze] 估计值是到人质的曼哈顿距离，并列时估计值小的优先。
}
search-table-equals = 完全相同时，先加入的先取出。
search-table-stop-marked = { $subject ->
    [graph] 终点一被标记就停止。
   *[maze] 人质一被标记就停止。
}
search-table-stop-taken = { $subject ->
    [graph] 终点一被取出就停止。
   *[maze] 人质一被取出就停止。
}
