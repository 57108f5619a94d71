### Common bugs, and how to mend them. A name follows a colon, or with a capital is a heading.

grading-bug-two-way-edges = edges that are followed backwards too
grading-fix-two-way-edges = Each line of the input is an edge from its first node to its second, and not back.
grading-bug-route-only = the route in place of the trace
grading-fix-route-only = { $subject ->
    [maze] Print each cell as the search takes it, and the route on a line of its own.
   *[graph] Print each node as the search takes it, and the route on a line of its own.
}

grading-bug-queue-for-stack = a queue in place of a stack
grading-fix-queue-for-stack = { $subject ->
    [maze] Take the newest cell, not the oldest.
   *[graph] Take the newest node, not the oldest.
}
grading-bug-stack-for-queue = a stack in place of a queue
grading-fix-stack-for-queue = { $subject ->
    [maze] Take the oldest cell, not the newest.
   *[graph] Take the oldest node, not the newest.
}
grading-bug-marks-early = neighbours that are marked as they are pushed
grading-fix-marks-early = { $subject ->
    [maze] DFS marks a cell only as it enters it.
   *[graph] DFS marks a node only as it enters it.
}
grading-bug-marks-late = { $subject ->
    [maze] cells that are marked only as they are taken
   *[graph] nodes that are marked only as they are taken
}
grading-fix-marks-late = Mark every neighbour as it is pushed.
grading-bug-heap-order = { $priority ->
    [cost] a heap that is ordered by cost
    [estimate] a heap that is ordered by estimate
   *[sum] a heap that is ordered by cost + estimate
}
grading-bug-largest-first = a stack, or a heap that gives its largest first
grading-bug-queue-for-heap = a queue in place of a heap
grading-fix-heap = { $subject ->
    [maze] { $priority ->
        [cost] Take the cell of least cost.
        [estimate] Take the cell of least estimate.
       *[sum] Take the cell of least cost + estimate.
    }
   *[graph] { $priority ->
        [cost] Take the node of least cost.
        [estimate] Take the node of least estimate.
       *[sum] Take the node of least cost + estimate.
    }
}

grading-bug-no-costs = steps that are counted in place of costs
grading-fix-no-costs = { $subject ->
    [maze] Take the least cost first. The second grid says what each cell costs to enter.
   *[graph] Take the least cost first. The third word of each edge's line is its weight.
}
grading-bug-first-cost-stays = a cost that is never lowered
grading-fix-first-cost-stays = { $subject ->
    [maze] When a cheaper way to a waiting cell turns up, give it that cost, parent and priority. So mark a cell as it is taken, and not as it joins.
   *[graph] When a cheaper way to a waiting node turns up, give it that cost, parent and priority. So mark a node as it is taken, and not as it joins.
}
grading-bug-pays-to-leave = the cost of the cell that a step leaves
grading-fix-pays-to-leave = A step costs what the second grid says of the cell that it enters.

grading-bug-other-distance = { $distance ->
    [manhattan] the Manhattan distance as the estimate
   *[euclidean] the Euclidean distance as the estimate
}
grading-fix-other-distance = The task asks for `{ $asked }`. With --estimate { $distance }, this one is right.
grading-bug-estimate-too-high = an estimate that is multiplied or squared
grading-fix-estimate-too-high = Add the estimate once, as it is. A* may miss the cheapest route if it guesses too high.

grading-bug-swapped = rows and columns that are swapped
grading-fix-swapped = Both the input and the trace put the row first.
grading-bug-from-one = cells that are counted from 1
grading-fix-from-one = Count rows and columns from 0.
grading-bug-wraps = steps that wrap round the edge
grading-fix-wraps = Test that a neighbour's row and column are inside the maze.
grading-bug-goal-is-wall = a hostage that is taken for a wall
grading-fix-goal-is-wall = A 2 in the grid is open, as a 0 is.
grading-bug-diagonals = diagonal steps
grading-bug-never-steps = { $way ->
    [right] a search that never steps right
    [down] a search that never steps down
    [left] a search that never steps left
   *[up] a search that never steps up
}
grading-fix-four-ways = A step goes to one of four neighbours: right, down, left or up.
