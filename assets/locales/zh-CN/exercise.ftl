### Model-translated.

exercise-untitled = 亲手搜索
exercise-goal-joined = { $subject ->
    [maze] { $frontier ->
        [queue] 人质已经加入队列，搜索可以停止了。请选择人质。
        [stack] 人质已经加入栈，搜索可以停止了。请选择人质。
       *[heap] 人质已经加入堆，搜索可以停止了。请选择人质。
    }
   *[graph] { $frontier ->
        [queue] 终点已经加入队列，搜索可以停止了。请选择终点。
        [stack] 终点已经加入栈，搜索可以停止了。请选择终点。
       *[heap] 终点已经加入堆，搜索可以停止了。请选择终点。
    }
}
exercise-dfs-is-at = { $subject ->
    [maze] DFS 现在位于 { $last }。请选择它接下来进入的新格子。
   *[graph] DFS 现在位于 { $last }。请选择它接下来进入的新节点。
}
exercise-left-and-joined = { $frontier ->
    [queue] 从队列中取出了 { $last }，加入了 { $joined }。
    [stack] 从栈中取出了 { $last }，加入了 { $joined }。
   *[heap] 从堆中取出了 { $last }，加入了 { $joined }。
}
exercise-left-and-none-joined = { $frontier ->
    [queue] 从队列中取出了 { $last }，没有新加入的。
    [stack] 从栈中取出了 { $last }，没有新加入的。
   *[heap] 从堆中取出了 { $last }，没有新加入的。
}
exercise-cheaper-way = 到 { $cheaper } 有了代价更小的路径。
exercise-which-next = { $subject ->
    [maze] 接下来取出哪个格子？
   *[graph] 接下来取出哪个节点？
}
exercise-which-leaves = { $frontier ->
    [queue] { $subject ->
        [maze] 接下来从队列中取出哪个格子？
       *[graph] 接下来从队列中取出哪个节点？
    }
    [stack] { $subject ->
        [maze] 接下来从栈中取出哪个格子？
       *[graph] 接下来从栈中取出哪个节点？
    }
   *[heap] { $subject ->
        [maze] 接下来从堆中取出哪个格子？
       *[graph] 接下来从堆中取出哪个节点？
    }
}

exercise-no-route = { $subject ->
    [maze] 没有可取的了。查看了 { $nodes } 个格子后，可以确定路径不存在。
   *[graph] 没有可取的了。查看了 { $nodes } 个节点后，可以确定路径不存在。
}
exercise-all-visited = { $subject ->
    [maze] 没有可取的了。能到达的 { $nodes } 个格子你都访问过了。
   *[graph] 没有可取的了。能到达的 { $nodes } 个节点你都访问过了。
}
exercise-found = { $subject ->
    [maze] 找到了，共查看 { $nodes } 个格子。
   *[graph] 找到了，共查看 { $nodes } 个节点。
}
exercise-route = 沿着父节点往回走，得到一条 { $steps } 步的路径。
exercise-route-with-cost = 沿着父节点往回走，得到一条 { $steps } 步、代价为 { $cost } 的路径。

exercise-slips = 失误 { $slips } 次
exercise-graph-key = { $number ->
    [turn] 节点旁标的是它的次序，粗边连向它的父节点。
    [cost] 节点旁标的是它的代价，粗边连向它的父节点。
    [estimate] 节点旁标的是它的估计值，粗边连向它的父节点。
   *[sum] 节点旁标的是它的代价 + 估计值，粗边连向它的父节点。
}
exercise-maze-key = { $number ->
    [turn] 格子记作“行,列”。数字是它的次序，箭头指向它的父节点。
    [cost] 格子记作“行,列”。数字是它的代价，箭头指向它的父节点。
    [estimate] 格子记作“行,列”。数字是它的估计值，箭头指向它的父节点。
   *[sum] 格子记作“行,列”。数字是它的代价 + 估计值，箭头指向它的父节点。
}
exercise-by-name = 按名称
exercise-order = 顺序 { $arrows }
exercise-frontier-hidden = { $frontier ->
    [queue] 队列已隐藏
    [stack] 栈已隐藏
   *[heap] 堆已隐藏
}

exercise-tip-click = 点击
exercise-tip-node = { $subject ->
    [maze] 格子，或
   *[graph] 节点，或
}
exercise-tip-move = 移动，再按
exercise-tip-pick = 选择

exercise-next = 下一题
exercise-skip = 跳过
exercise-how-to-draw = 拖动即可绘制或擦除。机器人和人质也可以拖动。
