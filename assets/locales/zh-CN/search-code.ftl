### Model-translated.

search-code-begin-queue = 标记起点；队列 = [起点]
search-code-begin-stack = 标记起点；栈 = [起点]
search-code-begin-heap = 标记起点；堆 = [起点]
search-code-begin-both = { $subject ->
    [graph] 标记，队列 = [起点, 所有终点]
   *[maze] 标记，队列 = [起点, 所有人质]
}
search-code-while-queue = 当队列非空时：
search-code-while-stack = 当栈非空时：
search-code-while-heap = 当堆非空时：
search-code-while-both = { $subject ->
    [graph] 当两侧都还有节点时：
   *[maze] 当两侧都还有格子时：
}
search-code-take-front = { $subject ->
    [graph] 取出队首的节点
   *[maze] 取出队首的格子
}
search-code-take-top = { $subject ->
    [graph] 取出栈顶的节点
   *[maze] 取出栈顶的格子
}
search-code-take-estimate = 取出估计值最小者
search-code-take-cost = 取出当前代价最小者
search-code-take-sum = 取出代价 + 估计值最小者
search-code-each = 对每个邻居：
search-code-each-unmarked = 对每个未标记的邻居：
search-code-each-cheaper = 对新的或代价更低的邻居：
search-code-join-queue = 标记；记下父节点；入队
search-code-join-stack = 标记；记下父节点；入栈
search-code-join-heap = 标记；记下父节点；入堆
search-code-follow-parents = { $subject ->
    [graph] 若是终点：沿父节点返回
   *[maze] 若是人质：沿父节点返回
}

search-code-if-unmarked = 若有未标记的邻居：
search-code-if-untried = 若有未试过的邻居：
search-code-push-first = 标记第一个；入栈
search-code-return-stack = { $subject ->
    [graph] 若是终点：返回栈
   *[maze] 若是人质：返回栈
}
search-code-keep-shortest = { $subject ->
    [graph] 若是终点：最短则保留
   *[maze] 若是人质：最短则保留
}
search-code-else = 否则：
search-code-back-up = 回溯：栈顶出栈
search-code-unmark = 取消栈顶的标记；出栈
search-code-return-kept = 返回保留的路径

search-code-each-depth = 深度依次取 1, 2, 3, ...：
search-code-until-backed-out = 直到栈退空：
search-code-if-within-depth = 若未超过深度，且有新的
search-code-push-shorter = 或更短的路：标记；入栈
search-code-nothing-new = { $subject ->
    [graph] 若没有新节点，则无路径
   *[maze] 若没有新格子，则无路径
}

search-code-join-if-new = 若是新的：标记；记父节点；入队
search-code-if-met = 若已被另一侧标记：
search-code-return-chains = 返回两条父节点链
