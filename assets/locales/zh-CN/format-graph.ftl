### Model-translated.

graph-file-not-text = 这不是文本；应为以 UTF-8 保存的图
graph-file-empty = 图是空的；至少应有一个节点
graph-file-unclosed = 这里没有闭合；缺少 `{ $mark }`
graph-file-too-large = 图太大；{ $of ->
    [nodes] 最多 { $limit } 个节点
    [edges] 最多 { $limit } 条边
    [fields] 每行最多 { $limit } 个字段
    [values] 每个节点最多 { $limit } 个值
    [brackets] 最多 { $limit } 层括号
    [chain-edges] 每条链最多 { $limit } 条边
    [attributes] 每个列表最多 { $limit } 个属性
    [label-bytes] 共用标签最多 { $limit } 字节
   *[matrix-nodes] 矩阵最多 { $limit } 个节点
}
graph-file-bad-weight = { $found } 不是有效的权重；{ $why }
graph-file-bad-estimate = { $found } 不是有效的估计值；{ $why }
graph-file-unclear-comma = 这个逗号可能是小数点，也可能是千位分隔符；请改用点号，或把它去掉
graph-file-repeated-node = { $name } 在这里第二次出现；每个节点只应出现一次
graph-file-unclear-space = 这个空格可能是名称的一部分，也可能表示名称结束；请给含空格的名称加引号，并只用一种分隔符


graph-file-undirected-dot = 这个 `graph` 的边是双向的，所以 --directed 不适用；单向边请用 `digraph` 和 `->`
graph-file-repeated-role = 第二个节点也带有 `role={ $role }`；只应有一个
graph-file-bad-label = 这个标签是边的权重；{ $why }
graph-file-label-with-unit = 这个标签不是纯数字，所以这条边的代价为 1；请给这条边加上 `weight`
graph-file-position = 已忽略这个位置；应为 `pos="x,y"`


graph-file-unclear-weight-column = 有多列都可能是权重；请把其中一列命名为 `weight`
graph-file-unclear-heading = 这一行可能是表头，也可能是一条边；若是表头请写 `from to`，若是边请加上权重 1
graph-file-wrong-counts = 这些计数与下面的 { $edges } 条边不符；请更正或删除它们，若这是一条边请加上权重
graph-file-unclear-counts = 这一行可能是一条边，也可能是计数和起点；请删除它，或在它上方加上表头 `from to weight`
graph-file-unclear-dash = 这个连字符可能是名称的一部分，也可能连接两个名称；请在它两侧加空格，或给名称加引号
graph-file-mixed-arrows = 有的边是单向的，有的是双向的；只应有一种，双向边可写成两行
graph-file-matrix-market = 这是 Matrix Market 文件；删除第一行和尺寸行后，即可按边列表读取


graph-file-unclear-number = 这个数可能是权重，也可能是节点；若是权重请写成 `B(3)`，若是名称请加引号
graph-file-unclear-chain = 第二个箭头可能延续一条链，也可能延续一个列表；应为一个节点的邻居，例如 `A -> B, C`
graph-file-node-link = 这里把节点和边分开列出；应为每个节点及其邻居，例如 { "{" }"A": ["B"]{ "}" }


graph-file-not-square = 这一行有 { $found } 个权重；应有 { $rows } 个，因为矩阵有 { $rows } 行
graph-file-wrong-heading = 表头有 { $found } 个名称；应有 { $rows } 个，每行一个
graph-file-unknown-row = 没有名为 { $name } 的列；行和列应使用相同的名称
graph-file-unclear-corner = 第一行和第一列可能是名称，也可能是权重；若是名称请在左上角写 `node`，若是权重请写 0


graph-file-expected-mark = 应为 `{ $mark }`
graph-file-expected-name = 应为节点名称
graph-file-expected-weight = 应为权重
graph-file-expected-weight-key = 应为权重，例如 { "{" }'weight': 3{ "}" }
graph-file-expected-nothing = 右括号之后不应再有内容
graph-file-expected-comma = 应为 `,` 或右括号
graph-file-expected-item = 应为名称、数字或括号
graph-file-expected-escape = 应为转义序列，例如 \" 或 \u00f6
graph-file-expected-neighbours = 应为邻居，例如 ["B", "C"] 或 { "{" }"B": 3{ "}" }
graph-file-expected-pair = 应为名称和权重，例如 ("B", 3)
graph-file-expected-line = 应为一个节点及其邻居，例如 `A: B C`
graph-file-expected-dot-name = 应为节点名称；关键字或带符号的名称需要加引号
graph-file-expected-end-of-file = 文件应在此结束，一个文件只能包含一个图
graph-file-expected-graph = 应为 `graph` 或 `digraph`
graph-file-expected-value = 应为一个值
graph-file-expected-arrow = 应为 `->`，因为这是 `digraph`
graph-file-expected-dashes = 应为 `--`，因为这是 `graph` 而不是 `digraph`
graph-file-expected-port = 应为端口
graph-file-expected-attribute = 应为 `weight=3` 这样的属性，或 `]`
graph-file-expected-quoted = 应为带引号的文本
graph-file-expected-edge = 应为两个名称和可选的权重，例如 `A B 3`
graph-file-expected-end-of-edge = 这条边应在此结束；含空格或逗号的名称需要加引号
graph-file-expected-bare-edge = 应为不带括号的边，例如 `A B 3`
graph-file-expected-link = 应为表示单向的 `->`，或表示双向的 `--`
