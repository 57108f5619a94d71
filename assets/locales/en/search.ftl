### The searches: their names, rules and step tables. $subject is `maze` or `graph`.

# Headings, tabs and buttons.
search-title-bfs = BFS
search-title-dfs = DFS
search-title-dfs-all = DFS, all paths
search-title-astar = A*
search-title-greedy = Greedy
search-title-dijkstra = Dijkstra
search-title-stack = Stack search
search-title-iddfs = Deepening DFS
search-title-bidirectional = Two-way BFS

# As the subject of a sentence, where that differs from the heading.
search-subject-dfs-all = All-paths DFS
search-subject-greedy = Greedy
search-subject-stack = Stack search

# The heading of a search that a student wrote.
search-title-yours = Your { $title }

search-heading-queue = Queue, front first
search-heading-stack = Stack, top first
search-heading-heap = { $priority ->
    [cost] Heap, with each cost
    [estimate] Heap, with each estimate
   *[sum] Heap, with each cost + estimate
}

# The order of neighbours. It stands after a colon in other messages, or a list of directions does.
search-order-by-name = by name
search-order-as-listed = as the edges are listed

search-not-an-order = { $why }; or in a graph, `name`
search-not-an-estimate = expected manhattan, euclidean, none or h, perhaps times a factor up to 1,000: 2*manhattan
search-names-in-maze = the order `name` is for a graph; a maze has an order such as rdlu
search-directions-in-graph = a graph has no directions; its order is that of its edges, or `name`
search-euclidean-in-graph = a graph's estimate is each node's `h`; expected h or none, perhaps times a factor

search-table-too-long = this step table has at most { $most } steps, and { $algorithm } takes more here
# The headings of narrow columns.
search-table-step = Step
search-table-taken = Taken
search-table-added = Added
search-table-popped = Popped
search-table-pushed = Pushed

# How to fill in a step table.
search-table-how-queue = { $subject ->
    [graph] In each step, take the node at the front, and mark and add its unmarked neighbours.
   *[maze] In each step, take the cell at the front, and mark and add its unmarked neighbours.
}
search-table-how-stack = { $subject ->
    [graph] In each step, take the node on top, and mark and push its unmarked neighbours.
   *[maze] In each step, take the cell on top, and mark and push its unmarked neighbours.
}
search-table-how-path = { $subject ->
    [graph] In each step, mark and push the first unmarked neighbour of the top node or, if it has none, pop it.
   *[maze] In each step, mark and push the first unmarked neighbour of the top cell or, if it has none, pop it.
}
search-table-how-cost = { $subject ->
    [graph] In each step, take the node of least cost, and mark and add its unmarked neighbours, and those now cheaper to reach.
   *[maze] In each step, take the cell of least cost, and mark and add its unmarked neighbours, and those now cheaper to reach.
}
search-table-how-estimate = { $subject ->
    [graph] In each step, take the node of least estimate, and mark and add its unmarked neighbours.
   *[maze] In each step, take the cell of least estimate, and mark and add its unmarked neighbours.
}
search-table-how-sum = { $subject ->
    [graph] In each step, take the node of least cost + estimate, and mark and add its unmarked neighbours, and those now cheaper to reach.
   *[maze] In each step, take the cell of least cost + estimate, and mark and add its unmarked neighbours, and those now cheaper to reach.
}
search-table-estimate = { $subject ->
    [graph] The estimate is the node's h, and a tie goes to the lower one.
   *[maze] The estimate is the Manhattan distance to the hostage, and a tie goes to the lower one.
}
search-table-equals = Of equals, the one added first leaves first.
search-table-stop-marked = { $subject ->
    [graph] Stop as soon as the goal is marked.
   *[maze] Stop as soon as the hostage is marked.
}
search-table-stop-taken = { $subject ->
    [graph] Stop as soon as the goal is taken.
   *[maze] Stop as soon as the hostage is taken.
}
