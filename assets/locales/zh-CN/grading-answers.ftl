### Model-translated.

grading-kind-false-route = 没有通路却给出了路径
grading-kind-missed-route = 有通路却说没有
grading-kind-wrong-steps = 步数错误
grading-kind-wrong-cost = 代价错误
grading-kind-not-cheapest = 代价不是最小的
grading-kind-not-shortest = 路径不是最短的
grading-kind-broken-route = { $subject ->
    [maze] 路径没有从起点通到人质
   *[graph] 路径没有从起点通到终点
}

grading-false-route = 这里没有通路，所以答案是 `no route`。
grading-missed-route = 答案说没有通路，但其实有一条 { $steps } 步的路径。

grading-no-such-route = 答案是 { $said }，但它的搜索并没有找到这样的路径。
grading-steps-of-own-route = 答案是 { $said }，但它给出的路径长 { $steps } 步。
grading-steps-of-shortest = 答案是 { $said }，但最短路径长 { $steps } 步。
grading-cost-of-own-route = 答案是 { $said }，但它给出的路径代价为 { $cost }。
grading-cost-too-high = 答案是 { $said }，但路径的最小代价为 { $least }。
grading-goal-still-waits = { $subject ->
    [maze] 轨迹结束时，人质还以这个代价等待取出。{ grading-stop-when-taken }
   *[graph] 轨迹结束时，终点还以这个代价等待取出。{ grading-stop-when-taken }
}

grading-route-leaves = 路径走出了迷宫。
grading-route-begins-elsewhere = 路径从 { $first } 开始，而不是从起点 { $start } 开始。
grading-route-backwards = 请把它倒过来。
grading-route-jumps = 路径从 { $from } 走到 { $to }，但这一步是走不通的。
grading-route-ends-elsewhere = { $subject ->
    [maze] 路径结束于 { $last }，而不是人质所在的位置。
   *[graph] 路径结束于 { $last }，而不是终点所在的位置。
}
grading-route-too-long = 这条路径长 { $steps } 步，但最短路径只有 { $fewest } 步。
grading-route-too-dear = 这条路径的代价为 { $cost }，但最小代价为 { $least }。
