### Model-translated.

grading-bug-two-way-edges = 把边也反向走了
grading-fix-two-way-edges = 输入的每一行是一条从第一个节点指向第二个节点的边，不能反向走。
grading-bug-route-only = 输出了路径而不是轨迹
grading-fix-route-only = { $subject ->
    [maze] 搜索每取出一个格子就输出它，路径则另起一行输出。
   *[graph] 搜索每取出一个节点就输出它，路径则另起一行输出。
}

grading-bug-queue-for-stack = 该用栈却用了队列
grading-fix-queue-for-stack = { $subject ->
    [maze] 应取出最新加入的格子，而不是最早加入的。
   *[graph] 应取出最新加入的节点，而不是最早加入的。
}
grading-bug-stack-for-queue = 该用队列却用了栈
grading-fix-stack-for-queue = { $subject ->
    [maze] 应取出最早加入的格子，而不是最新加入的。
   *[graph] 应取出最早加入的节点，而不是最新加入的。
}
grading-bug-marks-early = 邻居一入栈就被标记
grading-fix-marks-early = { $subject ->
    [maze] DFS 只在进入格子时才标记它。
   *[graph] DFS 只在进入节点时才标记它。
}
grading-bug-marks-late = { $subject ->
    [maze] 格子取出时才被标记
   *[graph] 节点取出时才被标记
}
grading-fix-marks-late = 每个邻居入栈时就要标记。
grading-bug-heap-order = { $priority ->
    [cost] 堆按代价排序
    [estimate] 堆按估计值排序
   *[sum] 堆按“代价 + 估计值”排序
}
grading-bug-largest-first = 用了栈，或者先取出最大值的堆
grading-bug-queue-for-heap = 该用堆却用了队列
grading-fix-heap = { $priority ->
    [cost] { $subject ->
        [maze] 应取出代价最小的格子。
       *[graph] 应取出代价最小的节点。
    }
    [estimate] { $subject ->
        [maze] 应取出估计值最小的格子。
       *[graph] 应取出估计值最小的节点。
    }
   *[sum] { $subject ->
        [maze] 应取出“代价 + 估计值”最小的格子。
       *[graph] 应取出“代价 + 估计值”最小的节点。
    }
}

grading-bug-no-costs = 数的是步数而不是代价
grading-fix-no-costs = { $subject ->
    [maze] 应先取出代价最小的。第二个网格给出了进入每个格子的代价。
   *[graph] 应先取出代价最小的。每条边所在行的第三项是它的权重。
}
grading-bug-first-cost-stays = 代价从不更新为更小的值
grading-fix-first-cost-stays = { $subject ->
    [maze] 如果到某个等待中的格子有了代价更小的路径，就要更新它的代价、父节点和优先级。所以应在取出格子时标记，而不是在加入时。
   *[graph] 如果到某个等待中的节点有了代价更小的路径，就要更新它的代价、父节点和优先级。所以应在取出节点时标记，而不是在加入时。
}
grading-bug-pays-to-leave = 算的是所离开格子的代价
grading-fix-pays-to-leave = 一步的代价是所进入的格子在第二个网格中的值。

grading-bug-other-distance = { $distance ->
    [manhattan] 用曼哈顿距离作估计值
   *[euclidean] 用欧氏距离作估计值
}
grading-fix-other-distance = 题目要求的是 `{ $asked }`。若使用 --estimate { $distance }，这样做就是对的。
grading-bug-estimate-too-high = 估计值乘了系数或取了平方
grading-fix-estimate-too-high = 估计值只需原样加一次。估计过高时，A* 可能错过代价最小的路径。

grading-bug-swapped = 行和列颠倒了
grading-fix-swapped = 输入和轨迹都是先行后列。
grading-bug-from-one = 格子从 1 开始编号
grading-fix-from-one = 行和列都从 0 开始数。
grading-bug-wraps = 越过边缘绕到了另一侧
grading-fix-wraps = 请检查邻居的行和列是否都在迷宫之内。
grading-bug-goal-is-wall = 把人质当成了墙
grading-fix-goal-is-wall = 网格中的 2 和 0 一样，是可以走的。
grading-bug-diagonals = 斜着走
grading-bug-never-steps = { $way ->
    [right] 搜索从不向右走
    [down] 搜索从不向下走
    [left] 搜索从不向左走
   *[up] 搜索从不向上走
}
grading-fix-four-ways = 每一步只能走到右、下、左、上四个邻居之一。
