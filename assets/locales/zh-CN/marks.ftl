### Model-translated.

marks-program-title = { $searches } 程序
marks-homework-title = 手算 { $searches }
marks-graded-as = { $subject ->
    [maze] 按 { $searches } 在 { $cases } 个迷宫上评分，每个 1 分。
   *[graph] 按 { $searches } 在 { $cases } 个图上评分，每个 1 分。
}
marks-graded-with-seed = { $subject ->
    [maze] 按 { $searches } 在 { $cases } 个迷宫上评分（--seed { $seed }），每个 1 分。
   *[graph] 按 { $searches } 在 { $cases } 个图上评分（--seed { $seed }），每个 1 分。
}
marks-fault-in-part = { $part }：{ $fault }
marks-main-error = 标准错误输出：{ $error }
marks-standard-error = 标准错误输出：

marks-class-title = { $title }：全班情况
marks-class-summary = 共 { $students } 名学生，{ $faultless } 名得满分。中位数为 { $median } 分，满分 { $max } 分。
marks-commonest = 最常见的错误
marks-first-fault = 第一个错误
marks-students = 学生
marks-for-example = 例如
marks-part-by-part = 各题情况
marks-part = 题目
marks-got-it-right = 做对的学生
marks-student = 学生
marks-marks = 得分

marks-student-title = { $student }：{ $title }
marks-all-right = 全部正确
marks-its-standard-error = 程序的标准错误输出：
marks-figure-right = 你的搜索顺序是正确的。
marks-figure-wrong = 你的搜索画到第一个错误的步骤为止。叉号是实际取出的，对号是应该取出的。
marks-figure-costs = 数字是从起点算起的代价。
marks-figure-order = 数字表示标记的顺序。

marks-ends-early = 搜索过早结束
marks-not-the-start = { $subject ->
    [maze] 第一个格子不是起点
   *[graph] 第一个节点不是起点
}
marks-outside = { $subject ->
    [maze] 格子在迷宫之外
   *[graph] 节点不在图中
}
marks-into-a-wall = 走进了墙里
marks-again-and-again = { $subject ->
    [maze] 同一个格子反复出现
   *[graph] 同一个节点反复出现
}
marks-unreached = { $subject ->
    [maze] 取出了搜索尚未到达的格子
   *[graph] 取出了搜索尚未到达的节点
}
marks-out-of-turn = { $subject ->
    [maze] 取出了还没轮到的格子
   *[graph] 取出了还没轮到的节点
}
marks-other-order = 邻居或并列项的顺序不同
marks-stops-on-sight = { $subject ->
    [maze] 一看到人质就停止
   *[graph] 一看到终点就停止
}
marks-past-the-goal = { $subject ->
    [maze] 标记了人质后仍继续搜索
   *[graph] 标记了终点后仍继续搜索
}
