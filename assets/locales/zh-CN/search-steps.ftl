### Model-translated.

search-step-start-is-wall = 起点是墙：没有路径
search-step-start-is-goal = { $subject ->
    [graph] 终点就在起点
   *[maze] 人质就在起点
}
search-step-no-hostage = 没有人质，无法反向搜索：没有路径
search-step-start-deepening = 起点 { $start } 入栈；搜索到深度 1
search-step-start = { $frontier ->
    [stack] 起点 { $start } 入栈
    [heap] 起点 { $start } 入堆
   *[queue] 起点 { $start } 入队
}
search-step-start-and-goal = { $subject ->
    [graph] 起点 { $start } 和终点 { $goal } 入队
   *[maze] 起点 { $start } 和人质 { $goal } 入队
}
search-step-start-and-goals = { $subject ->
    [graph] 起点 { $start } 和 { $goals } 个终点入队
   *[maze] 起点 { $start } 和 { $goals } 个人质入队
}

search-step-stopped = 标记 { $marks } 次后停止，还有路径没试过
search-step-deepen = { $subject ->
    [graph] { $steps } 步之内没有终点：重新开始，搜索到深度 { $depth }
   *[maze] { $steps } 步之内没有人质：重新开始，搜索到深度 { $depth }
}

search-step-nothing-new = { $subject ->
    [graph] 深度 { $depth } 没有发现新节点：{ $outcome }
   *[maze] 深度 { $depth } 没有发现新格子：{ $outcome }
}
search-step-side-empty = { $subject ->
    [graph] { $name } 出队，这一侧已没有节点：{ $outcome }
   *[maze] { $name } 出队，这一侧已没有格子：{ $outcome }
}
search-step-empty = { $frontier ->
    [stack] { $name } 出栈，栈已空：{ $outcome }
    [heap] { $name } 出堆，堆已空：{ $outcome }
   *[queue] { $name } 出队，队列已空：{ $outcome }
}
search-step-shortest = 最短路径有 { $steps } 步
search-step-visited = 共访问 { search-visited }

search-step-unmarked = 取消 { $name } 的标记：回溯到 { $parent }
search-step-too-deep = { $name } 已到深度 { $depth }：回溯到 { $parent }
search-step-dead-end = { $subject ->
    [graph] { $name } 没有新邻居：回溯到 { $parent }
   *[maze] { $name } 是死胡同：回溯到 { $parent }
}
search-step-go = { $direction ->
    [right] 从 { $from } 向右走：{ $name } 入栈
    [down] 从 { $from } 向下走：{ $name } 入栈
    [left] 从 { $from } 向左走：{ $name } 入栈
   *[up] 从 { $from } 向上走：{ $name } 入栈
}
search-step-leads = { $from } 通向 { $name }，后者入栈
search-step-stack-is-route = { $subject ->
    [graph] { $name } 是终点：栈中就是路径
   *[maze] { $name } 是人质：栈中就是路径
}
search-step-best-path = 第 { $path } 条路径有 { $steps } 步：目前最短
search-step-worse-path = 第 { $path } 条路径有 { $steps } 步：不比 { $best } 步更短

search-step-leaves-queue = { $name } 出队
search-step-leaves-stack = { $name } 出栈
search-step-leaves-heap = { $priority ->
    [cost] { $name } 出堆，代价为 { $value }
    [estimate] { $name } 出堆，估计值为 { $value }
   *[sum] { $name } 出堆，代价 + 估计值为 { $value }
}
search-step-nothing-joins = 没有新加入的
search-step-join = 加入 { $names }
search-step-cheaper-way = { $names } 有了代价更低的路
search-step-shorter-way = { $names } 有了更短的路
search-step-sides-meet = { $near } 与 { $far } 相邻：两侧相遇
search-step-it-is-goal = { $subject ->
    [graph] 它就是终点
   *[maze] 它就是人质
}
search-step-is-goal = { $subject ->
    [graph] { $name } 是终点
   *[maze] { $name } 是人质
}
