### A sentence for each step of a search. $subject is `maze` or `graph`, and $name is a cell or a node:
### 7, (1,2) or Arad.

search-step-start-is-wall = The start is a wall: no route
search-step-start-is-goal = { $subject ->
    [graph] The goal is at the start
   *[maze] The hostage is at the start
}
search-step-no-hostage = There is no hostage to search from: no route
search-step-start-deepening = The start, { $start }, goes on the stack; search to depth 1
search-step-start = { $frontier ->
    [stack] The start, { $start }, goes on the stack
    [heap] The start, { $start }, joins the heap
   *[queue] The start, { $start }, joins the queue
}
search-step-start-and-goal = { $subject ->
    [graph] The start, { $start }, and the goal, { $goal }, join the queue
   *[maze] The start, { $start }, and the hostage, { $goal }, join the queue
}
# $goals is at least 2.
search-step-start-and-goals = { $subject ->
    [graph] The start, { $start }, and { $goals } goals join the queue
   *[maze] The start, { $start }, and { $goals } hostages join the queue
}

search-step-stopped = Stopped after { search-marks }, with paths still to try
search-step-deepen = { $subject ->
    [graph] No goal within { count-steps }: start again, to depth { $depth }
   *[maze] No hostage within { count-steps }: start again, to depth { $depth }
}

# The last step. $outcome is `no-route`, or one of the two messages after these three.
search-step-nothing-new = { $subject ->
    [graph] Depth { $depth } found no new node: { $outcome }
   *[maze] Depth { $depth } found no new cell: { $outcome }
}
search-step-side-empty = { $subject ->
    [graph] { $name } leaves, and its side has no node left: { $outcome }
   *[maze] { $name } leaves, and its side has no cell left: { $outcome }
}
search-step-empty = { $frontier ->
    [stack] { $name } leaves, and the stack is empty: { $outcome }
    [heap] { $name } leaves, and the heap is empty: { $outcome }
   *[queue] { $name } leaves, and the queue is empty: { $outcome }
}
search-step-shortest = the shortest path has { count-steps }
search-step-visited = { search-visited } visited

search-step-unmarked = { $name } is unmarked: back up to { $parent }
search-step-too-deep = { $name } is at depth { $depth }: back up to { $parent }
search-step-dead-end = { $subject ->
    [graph] { $name } has no new neighbour: back up to { $parent }
   *[maze] { $name } is a dead end: back up to { $parent }
}
search-step-go = { $direction ->
    [right] From { $from }, go right: { $name } goes on the stack
    [down] From { $from }, go down: { $name } goes on the stack
    [left] From { $from }, go left: { $name } goes on the stack
   *[up] From { $from }, go up: { $name } goes on the stack
}
search-step-leads = { $from } leads to { $name }, which goes on the stack
search-step-stack-is-route = { $subject ->
    [graph] { $name } is the goal: the stack is the route
   *[maze] { $name } is the hostage: the stack is the route
}
search-step-best-path = Path { $path } has { count-steps }: the best so far
search-step-worse-path = Path { $path } has { count-steps }: no better than { $best }

# Clauses that are joined by semicolons. One of the first three begins the sentence.
search-step-leaves-queue = { $name } leaves the queue
search-step-leaves-stack = { $name } leaves the stack
search-step-leaves-heap = { $priority ->
    [cost] { $name } leaves the heap at cost { $value }
    [estimate] { $name } leaves the heap at estimate { $value }
   *[sum] { $name } leaves the heap at cost + estimate { $value }
}
search-step-nothing-joins = nothing joins
# $names is a list of $count cells or nodes.
search-step-join = { $count ->
    [1] { $names } joins
   *[other] { $names } join
}
search-step-cheaper-way = { $count ->
    [1] { $names } gets a cheaper way
   *[other] { $names } get a cheaper way
}
search-step-shorter-way = { $count ->
    [1] { $names } gets a shorter way
   *[other] { $names } get a shorter way
}
search-step-sides-meet = { $near } and { $far } touch: the sides meet
search-step-it-is-goal = { $subject ->
    [graph] it is the goal
   *[maze] it is the hostage
}
search-step-is-goal = { $subject ->
    [graph] { $name } is the goal
   *[maze] { $name } is the hostage
}
