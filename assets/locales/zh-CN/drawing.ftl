### Model-translated.

drawing-visited = 已访问
drawing-paths = 路径数
drawing-expanded = 已扩展
drawing-frontier = { $frontier ->
    [stack] 栈
    [heap] 堆
   *[queue] 队列
}
drawing-peak = 峰值
drawing-route = 路径
drawing-cost = 代价
drawing-none = 无

drawing-even = 偶数
drawing-odd = 奇数
drawing-steps-from-start = 距起点的步数
drawing-ends-alike = 两端同色
drawing-edge-kind = { $kind ->
    [tree] 树边
    [back] 后向边
    [forward] 前向边
   *[cross] 横叉边
}
drawing-cycle = 有环，所以没有拓扑序
drawing-finish-order = 按完成时间逆序：
