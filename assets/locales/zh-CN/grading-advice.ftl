### Model-translated.

grading-fits-one-mistake = { $traces ->
    [whole] 整条轨迹都符合同一种常见错误：{ $mistake }。
   *[every] 每条轨迹都符合同一种常见错误：{ $mistake }。
}
grading-fits-several-mistakes = { $traces ->
    [whole] 整条轨迹都符合不止一种错误：{ $mistakes }。
   *[every] 每条轨迹都符合不止一种错误：{ $mistakes }。
}
grading-either-mistake = { $first }；或者{ $last }
grading-fits-order = { $traces ->
    [whole] 整条轨迹都符合顺序 `{ $order }`，但题目要求的是 `{ $asked }`。
   *[every] 每条轨迹都符合顺序 `{ $order }`，但题目要求的是 `{ $asked }`。
}
grading-fits-other-order = { $traces ->
    [whole] 整条轨迹都符合另一种顺序，但题目要求的是 `{ $asked }`。
   *[every] 每条轨迹都符合另一种顺序，但题目要求的是 `{ $asked }`。
}

grading-kind-one-too-many = 多算了一步
grading-one-too-many = { $subject ->
    [maze] 它多数了 1。路径的步数比格子数少 1。
   *[graph] 它多数了 1。路径的步数比节点数少 1。
}

grading-passes-built-in = { $subject ->
    [maze] 它通过了所有内置迷宫，但新生成的一个也没通过。
   *[graph] 它通过了所有内置图，但新生成的一个也没通过。
}
grading-passes-with-route = { $subject ->
    [maze] 它通过了所有有通路的迷宫。
   *[graph] 它通过了所有有通路的图。
}
grading-passes-smaller = { $subject ->
    [maze] 它通过了所有较小的迷宫。
   *[graph] 它通过了所有较小的图。
}
grading-list-as-set = { $subject ->
    [maze] 常见的原因是把列表当作集合用：每查一个格子，`in` 或 `contains` 都要读完整个列表。请把标记存放在集合或数组中。
   *[graph] 常见的原因是把列表当作集合用：每查一个节点，`in` 或 `contains` 都要读完整个列表。请把标记存放在集合或数组中。
}
grading-size-limits = 请检查是否用了固定大小的数组，以及递归深度是否受限。

grading-go-on = { $subject ->
    [maze] 请继续搜索，直到找到人质或边界为空。
   *[graph] 请继续搜索，直到找到终点或边界为空。
}
grading-start-swapped = 这是行列颠倒了的起点。应该先写行。
grading-start-first = { $subject ->
    [maze] 请先输出起点，在它之前不要输出其他格子。
   *[graph] 请先输出起点，在它之前不要输出其他节点。
}
grading-test-inside = 请检查邻居是否在迷宫之内。
grading-index-wraps = { grading-test-inside }在 Python 中，下标 -1 会绕到另一端。
grading-skip-walls = 请跳过网格中值为 1 的邻居，并按 [行][列] 读取网格。
grading-add-once = { $subject ->
    [maze] 每个格子的邻居只加入一次：给它做标记，保留标记，并跳过已标记的。
   *[graph] 每个节点的邻居只加入一次：给它做标记，保留标记，并跳过已标记的。
}
grading-stop-when-taken = { $subject ->
    [maze] 应在取出人质时停止，而不是刚看到时就停止。
   *[graph] 应在取出终点时停止，而不是刚看到时就停止。
}
