### Pseudocode, a line to a message. With its indent, which the program adds, a line has room for 34
### Latin letters. $subject is `maze` or `graph`.

search-code-begin-queue = mark start; queue = [start]
search-code-begin-stack = mark start; stack = [start]
search-code-begin-heap = mark start; heap = [start]
search-code-begin-both = { $subject ->
    [graph] mark, queue = [start, goals]
   *[maze] mark, queue = [start, hostages]
}
search-code-while-queue = while the queue is not empty:
search-code-while-stack = while the stack is not empty:
search-code-while-heap = while the heap is not empty:
search-code-while-both = { $subject ->
    [graph] while both sides have a node:
   *[maze] while both sides have a cell:
}
search-code-take-front = { $subject ->
    [graph] take the node at the front
   *[maze] take the cell at the front
}
search-code-take-top = { $subject ->
    [graph] take the node on top
   *[maze] take the cell on top
}
search-code-take-estimate = take the least estimate
search-code-take-cost = take the least cost so far
search-code-take-sum = take the least cost + estimate
search-code-each = for each neighbour:
search-code-each-unmarked = for each unmarked neighbour:
search-code-each-cheaper = for new or cheaper neighbours:
search-code-join-queue = mark; note parent; add at back
search-code-join-stack = mark; note parent; put on top
search-code-join-heap = mark; note parent; add to heap
search-code-follow-parents = { $subject ->
    [graph] if goal: follow the parents
   *[maze] if hostage: follow the parents
}

# DFS, and DFS of all paths.
search-code-if-unmarked = if a neighbour is unmarked:
search-code-if-untried = if a neighbour is untried:
search-code-push-first = mark the first; push it
search-code-return-stack = { $subject ->
    [graph] if goal: return the stack
   *[maze] if hostage: return the stack
}
search-code-keep-shortest = { $subject ->
    [graph] if goal: keep if shortest
   *[maze] if hostage: keep if shortest
}
search-code-else = else:
search-code-back-up = back up: pop the top
search-code-unmark = unmark the top; pop it
search-code-return-kept = return the path that was kept

# Iterative deepening. The third and fourth lines are one statement.
search-code-each-depth = for depth in 1, 2, 3, ...:
search-code-until-backed-out = until the stack has backed out:
search-code-if-within-depth = if within depth, and a way is
search-code-push-shorter = new or shorter: mark; push
search-code-nothing-new = { $subject ->
    [graph] no route, if no node was new
   *[maze] no route, if no cell was new
}

# Two-way BFS.
search-code-join-if-new = if new: mark; note parent; add
search-code-if-met = if the other side marked it:
search-code-return-chains = return both parent chains
