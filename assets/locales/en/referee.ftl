### What the referee says of a student's search. $subject is `maze` or `graph`, and $name is a cell or
### a node: (1,2) or Arad.

referee-allowed = { $subject ->
    [graph] Your { $count ->
        [one] { $count } node
       *[other] { $count } nodes
    } came in an order that { $search } allows.
   *[maze] Your { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    } came in an order that { $search } allows.
}
referee-goes-wrong = { $subject ->
    [graph] After { $count ->
        [one] { $count } node
       *[other] { $count } nodes
    }, yours goes wrong.
   *[maze] After { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }, yours goes wrong.
}
referee-past-the-goal = { $subject ->
    [graph] The goal was marked before { $name }, so the search stops there.
   *[maze] The hostage was marked before { $name }, so the search stops there.
}
# Two sentences from below, which have no full stop of their own: what is wrong, and what comes next.
referee-fault = { $wrong }. { $next }.

## What is wrong.

referee-listed-too-often = { $name } is listed { $times } times, which no right search needs
referee-ends-before-goal = { $subject ->
    [graph] It ends before the goal is taken
   *[maze] It ends before the hostage is taken
}
referee-ends-without-goal = { $subject ->
    [graph] It ends with no goal in sight and nodes waiting
   *[maze] It ends with no hostage in sight and cells waiting
}
referee-ends-early = { $subject ->
    [graph] It ends with nodes waiting
   *[maze] It ends with cells waiting
}
referee-outside = { $name } is outside the maze, which has { $rows ->
    [one] { $rows } row
   *[other] { $rows } rows
} and { $columns ->
    [one] { $columns } column
   *[other] { $columns } columns
}
referee-wall = { $name } is a wall
referee-already-taken = { $name } was taken already, at step { $step }
referee-not-the-start = { $name } is not the start
referee-unreached = { $subject ->
    [graph] No edge leads to { $name } from a node that has been taken
   *[maze] { $name } is beside no cell that has been taken
}

referee-tie-estimate = { $name } ties, but a tie goes to the lower estimate
referee-tie-entry = { $name } ties, but a tie goes to the earlier entry
# $order is "right, down, left, up", "by name" or "as the edges are listed".
referee-tie-pushed = Neighbours are pushed { $order }, so { $name } is not on top
referee-tie-tried = Neighbours are tried { $order }, so { $name } comes later

referee-not-next = { $name } is not next
referee-joined-later = { $name } is as near the start, but it joined the queue later
referee-like-stack = { $name } is what a stack would take
referee-like-queue = { $name } is what a queue would take
referee-like-dfs = { $name } is what DFS would take, but it was pushed earlier and lies lower
referee-too-far = { $name } is { count-steps } from the start
referee-lower-in-stack = { $name } lies lower in the stack
referee-must-wait = { $name } must wait until the search backs up

referee-has-cost = { $name } has cost { $cost }
referee-has-estimate = { $name } has estimate { $estimate }
referee-has-sum = { $name } has cost { $cost } + estimate { $estimate } = { $sum }
# $fact is one of the three messages above.
referee-goal-too-soon = { $subject ->
    [graph] { $fact }: a cheaper way to the goal may yet turn up
   *[maze] { $fact }: a cheaper way to the hostage may yet turn up
}
referee-like-dijkstra = { $fact }: Dijkstra would take it
referee-like-greedy = { $fact }: Greedy would take it
referee-like-bfs = { $fact }: BFS would take it

## What comes next. $nodes is the choice: "a", "a or b", or the first message here.

referee-or-more = { $first } or { $more } more
referee-none-left = { $subject ->
    [graph] No node is left
   *[maze] No cell is left
}
referee-next-start = A search begins at the start, { $name }
referee-next-nearest = A queue takes the nearest first, at { count-steps }: { $nodes }
referee-next-oldest = The queue's oldest is { $nodes }
referee-next-newest = The stack's newest is { $nodes }
referee-next-deeper = DFS goes on from where it is, { $from }, to { $nodes }
referee-next-back = { $subject ->
    [graph] DFS backs up to the last node with a way on, { $from }, and takes { $nodes }
   *[maze] DFS backs up to the last cell with a way on, { $from }, and takes { $nodes }
}
referee-next-least = { $priority ->
    [cost] The heap's least cost is { $least }, at { $nodes }
    [estimate] The heap's least estimate is { $least }, at { $nodes }
   *[sum] The heap's least cost + estimate is { $least }, at { $nodes }
}
