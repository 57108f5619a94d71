### Model-translated.

referee-allowed = { $subject ->
    [graph] 你的 { $count } 个节点的顺序符合 { $search } 的规则。
   *[maze] 你的 { $count } 个格子的顺序符合 { $search } 的规则。
}
referee-goes-wrong = { $subject ->
    [graph] 你的搜索在 { $count } 个节点之后出错了。
   *[maze] 你的搜索在 { $count } 个格子之后出错了。
}
referee-past-the-goal = { $subject ->
    [graph] 终点先于 { $name } 被标记，所以搜索到那里就停止了。
   *[maze] 人质先于 { $name } 被标记，所以搜索到那里就停止了。
}
referee-fault = { $wrong }。{ $next }。


referee-listed-too-often = { $name } 出现了 { $times } 次，正确的搜索不需要这么多次
referee-ends-before-goal = { $subject ->
    [graph] 还没取出终点，搜索就结束了
   *[maze] 还没取出人质，搜索就结束了
}
referee-ends-without-goal = { $subject ->
    [graph] 还没发现终点，也还有节点在等待，搜索就结束了
   *[maze] 还没发现人质，也还有格子在等待，搜索就结束了
}
referee-ends-early = { $subject ->
    [graph] 还有节点在等待，搜索就结束了
   *[maze] 还有格子在等待，搜索就结束了
}
referee-outside = { $name } 在迷宫之外，迷宫只有 { $rows } 行 { $columns } 列
referee-wall = { $name } 是墙
referee-already-taken = { $name } 已在第 { $step } 步取出过
referee-not-the-start = { $name } 不是起点
referee-unreached = { $subject ->
    [graph] 已取出的节点都没有通向 { $name } 的边
   *[maze] { $name } 不与任何已取出的格子相邻
}

referee-tie-estimate = { $name } 与之并列，但并列时估计值小的优先
referee-tie-entry = { $name } 与之并列，但并列时先加入的优先
referee-tie-pushed = 邻居依次入栈（{ $order }），所以 { $name } 不在栈顶
referee-tie-tried = 邻居要依次尝试（{ $order }），所以 { $name } 排在后面

referee-not-next = 下一个不是 { $name }
referee-joined-later = { $name } 离起点一样近，但入队更晚
referee-like-stack = 用栈才会取出 { $name }
referee-like-queue = 用队列才会取出 { $name }
referee-like-dfs = DFS 会取 { $name }，但它入栈更早，压在下面
referee-too-far = { $name } 离起点有 { $steps } 步
referee-lower-in-stack = { $name } 在栈中更靠下
referee-must-wait = { $name } 要等到搜索回溯时才轮到

referee-has-cost = { $name } 的代价为 { $cost }
referee-has-estimate = { $name } 的估计值为 { $estimate }
referee-has-sum = { $name } 的代价 { $cost } + 估计值 { $estimate } = { $sum }
referee-goal-too-soon = { $subject ->
    [graph] { $fact }：还可能找到通往终点的代价更低的路
   *[maze] { $fact }：还可能找到通往人质的代价更低的路
}
referee-like-dijkstra = { $fact }：Dijkstra 算法才会取它
referee-like-greedy = { $fact }：贪心搜索才会取它
referee-like-bfs = { $fact }：BFS 才会取它


referee-or-more = { $first } 或另外 { $more } 个
referee-none-left = { $subject ->
    [graph] 没有剩下的节点了
   *[maze] 没有剩下的格子了
}
referee-next-start = 搜索从起点 { $name } 开始
referee-next-nearest = 队列先取最近的，即距离 { $steps } 步的：{ $nodes }
referee-next-oldest = 最早入队的是 { $nodes }
referee-next-newest = 最晚入栈的是 { $nodes }
referee-next-deeper = DFS 从当前位置 { $from } 继续走到 { $nodes }
referee-next-back = { $subject ->
    [graph] DFS 回溯到最近一个还有路可走的节点 { $from }，再取 { $nodes }
   *[maze] DFS 回溯到最近一个还有路可走的格子 { $from }，再取 { $nodes }
}
referee-next-least = { $priority ->
    [cost] 堆中最小的代价是 { $least }，在 { $nodes }
    [estimate] 堆中最小的估计值是 { $least }，在 { $nodes }
   *[sum] 堆中最小的“代价 + 估计值”是 { $least }，在 { $nodes }
}
