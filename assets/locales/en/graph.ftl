### Mistakes in a weight or a node's name, and a graph that is too large to draw.

graph-cost-not-a-number = expected a number, such as 3 or 0.25
graph-cost-negative = expected 0 or more: a search cannot take a negative number
graph-cost-too-large = expected at most 1,000,000,000,000
graph-cost-too-small = expected 0, or at least 1e-18
graph-too-large = this graph has { $nodes ->
    [one] { $nodes } node
   *[other] { $nodes } nodes
} and { $edges ->
    [one] { $edges } edge
   *[other] { $edges } edges
}, and at most { $most_nodes } and { $most_edges } are drawn; `solve` takes it as it is
graph-no-such-node = the graph has no node `{ $name }`
graph-misspelt-node = the graph has no node `{ $name }`; did you mean `{ $near }`?
