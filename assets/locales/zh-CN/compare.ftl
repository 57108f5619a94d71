### Model-translated.

compare-name = 对比
compare-too-large = 这个迷宫是 { $size }；最大只能在 2048x2048 的迷宫上对比搜索。
compare-too-large-for-graph = 可通行的格子不超过 1,000 个的迷宫才能显示为图。
compare-tree-too-large = 树最多显示 { $marks } 次标记。
compare-show-panels = 显示 { $title } 的面板
compare-plot-visited = — 已访问
compare-plot-frontier = ··· 边界

compare-ring = 层
compare-step-back = 后退
compare-step = 单步
compare-to-start = 到开头
compare-to-end = 到结尾
compare-embed = 复制嵌入代码
compare-progress = 第 { $step } 步，共 { $last } 步，每秒 { $speed } 步
compare-progress-and-tip = { $progress }。{ $tip }
compare-tip-paint = 拖动即可绘制。
compare-tip-graph = 可拖动节点。点击一条边，或点击两个节点来连接。
compare-tip-node = 点击另一个节点，把两者连起来。
compare-tip-edge = 输入它的权重。

compare-start-here = 设为起点
compare-goal-here = 设为终点
compare-no-goal = 取消终点
compare-lighter = 减小权重
compare-heavier = 增大权重
compare-cut = 删除
compare-directed = 有向图

compare-panel-frontier = 队列或栈
compare-panel-code = 伪代码
compare-panel-sentence = 解说
compare-panel-counters = 计数
compare-panel-plot = 曲线图
compare-panel-verdict = 结论
compare-panel-tree = 父节点树
compare-arrows = 父节点箭头
compare-tint = 按距离着色
compare-as-graph = 显示为图
compare-numbers = 数字
compare-numbers-choice = { $numbers ->
    [order] 数字：顺序
    [distance] 数字：距离
    [cost] 数字：代价
    [times] 数字：时间戳
   *[none] 数字：无
}
compare-overlay = 图的叠加显示
compare-overlay-choice = { $overlay ->
    [sides] 叠加：二分
    [edges] 叠加：边的类型
    [order] 叠加：拓扑序
   *[none] 叠加：无
}

compare-searches = 搜索算法
compare-searches-most = 最多可并排运行 { $most } 种。
compare-order = 顺序
compare-order-arrows = 顺序：{ $arrows }
compare-order-by-name = 顺序：按名称
compare-order-as-listed = 顺序：按边表
compare-try-first = { $direction ->
    [right] 先试向右
    [down] 先试向下
    [left] 先试向左
   *[up] 先试向上
}
compare-stop = 何时停止
compare-stop-choice = { $stop ->
    [taken] 停止：取出时
   *[marked] 停止：标记时
}
compare-estimate-choice = { $estimate ->
    [h] 估计值：h
    [euclidean] 估计值：欧氏距离
    [none] 估计值：无
   *[manhattan] 估计值：曼哈顿
}
compare-estimate-factor = 估计值 × { $factor }
