### Model-translated.

search-visited = { $subject ->
    [graph] { $visited } 个节点
   *[maze] { $visited } 个格子
}
search-marks = { $marks } 次标记
search-longer = { $by ->
    [ratio] 是对方的 { $ratio } 倍长
   *[steps] 多了 { $steps } 步
}

search-verdict-wall = 没有路径：起点是墙。
search-verdict-walled-in = 没有路径：起点被墙围住了。
search-verdict-at-start = { $subject ->
    [graph] 终点就在起点：无需搜索。
   *[maze] 人质就在起点：无需搜索。
}
search-verdict-all-within-reach = { $searches ->
    [1] { $who } 访问了可到达的全部 { search-visited }。
   *[other] { $who } 都访问了可到达的全部 { search-visited }。
}
search-verdict-none-within-reach = { $searches ->
    [1] 没有路径：{ $who } 访问了可到达的全部 { search-visited }。
   *[other] 没有路径：{ $who } 都访问了可到达的全部 { search-visited }。
}
search-verdict-no-route = 没有路径：{ $visits }。
search-verdict-visited = { $name } 访问了 { search-visited }
search-verdict-found = { $searches ->
    [1] { $who } 访问了 { search-visited }，找到一条 { $steps } 步的路径。
   *[other] { $who } 都访问了 { search-visited }，找到一条 { $steps } 步的路径。
}
search-verdict-cost = { $who } 走了 { $steps } 步，代价为 { $cost }。
search-verdict-costlier = { $who } 只走了 { $steps } 步，但代价为 { $cost }。

search-verdict-both-visited = 两者都访问了 { search-visited }，但 { $other } 的路径{ search-longer }。
search-verdict-fewer-equal = { $subject ->
    [graph] { $name } 访问的节点更少（{ $fewer } 比 { $more }），两条路径一样长。
   *[maze] { $name } 访问的格子更少（{ $fewer } 比 { $more }），两条路径一样长。
}
search-verdict-fewer-longer = { $subject ->
    [graph] { $name } 访问的节点更少（{ $fewer } 比 { $more }），但它的路径{ search-longer }。
   *[maze] { $name } 访问的格子更少（{ $fewer } 比 { $more }），但它的路径{ search-longer }。
}
search-verdict-fewer-shorter = { $subject ->
    [graph] { $name } 访问的节点更少（{ $fewer } 比 { $more }），而且 { $other } 的路径{ search-longer }。
   *[maze] { $name } 访问的格子更少（{ $fewer } 比 { $more }），而且 { $other } 的路径{ search-longer }。
}

search-verdict-fewest = { $subject ->
    [graph] { $who } 访问的节点最少（{ $visited }）。
   *[maze] { $who } 访问的格子最少（{ $visited }）。
}
search-verdict-each-visited = 每种搜索都访问了 { search-visited }。
search-verdict-only-shortest = 只有 { $who } 找到了仅 { $steps } 步的路径。
search-verdict-all-shortest = 每条路径都是 { $steps } 步。

search-verdict-marks-no-route = { $name } 做了 { search-marks }，没有找到路径。
search-verdict-marks-route = { $name } 在 { search-visited }上做了 { search-marks }，找到一条 { $steps } 步的路径。
search-verdict-marks-one-path = { $name } 做了 { search-marks }，只找到一条路径，共 { $steps } 步。
search-verdict-marks-paths = { $name } 做了 { search-marks }，比较了 { $paths } 条路径；最短的有 { $steps } 步。
search-verdict-stopped-paths = { $name } 在做了 { search-marks }、找到 { $paths } 条路径后被中止，因此没有答案。
search-verdict-stopped = { $name } 在做了 { search-marks }后被中止，因此没有答案。
