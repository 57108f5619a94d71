### Model-translated.

graph-cost-not-a-number = 应为数字，例如 3 或 0.25
graph-cost-negative = 应不小于 0：搜索不能处理负数
graph-cost-too-large = 应不超过 1,000,000,000,000
graph-cost-too-small = 应为 0，或不小于 1e-18
graph-too-large = 这个图有 { $nodes } 个节点和 { $edges } 条边，而最多只能绘制 { $most_nodes } 个节点和 { $most_edges } 条边；`solve` 可以直接处理它
graph-no-such-node = 图中没有节点 `{ $name }`
graph-misspelt-node = 图中没有节点 `{ $name }`；你是想写 `{ $near }` 吗？
