### An exercise: its prompts, its side panel and its buttons.

exercise-untitled = Be the search
exercise-goal-joined = { $subject ->
    [maze] { $frontier ->
        [queue] The hostage has joined the queue, so the search may stop. Pick the hostage.
        [stack] The hostage has joined the stack, so the search may stop. Pick the hostage.
       *[heap] The hostage has joined the heap, so the search may stop. Pick the hostage.
    }
   *[graph] { $frontier ->
        [queue] The goal has joined the queue, so the search may stop. Pick the goal.
        [stack] The goal has joined the stack, so the search may stop. Pick the goal.
       *[heap] The goal has joined the heap, so the search may stop. Pick the goal.
    }
}
# $last is a cell or a node, and $joined and $cheaper are lists of them.
exercise-dfs-is-at = { $subject ->
    [maze] DFS is at { $last }. Pick the next new cell that it enters.
   *[graph] DFS is at { $last }. Pick the next new node that it enters.
}
exercise-left-and-joined = { $frontier ->
    [queue] { $last } left the queue, and { $joined } joined.
    [stack] { $last } left the stack, and { $joined } joined.
   *[heap] { $last } left the heap, and { $joined } joined.
}
exercise-left-and-none-joined = { $frontier ->
    [queue] { $last } left the queue, and nothing joined.
    [stack] { $last } left the stack, and nothing joined.
   *[heap] { $last } left the heap, and nothing joined.
}
exercise-cheaper-way = { $cheaper } got a cheaper way.
exercise-which-next = { $subject ->
    [maze] Which cell leaves next?
   *[graph] Which node leaves next?
}
exercise-which-leaves = { $subject ->
    [maze] { $frontier ->
        [queue] Which cell leaves the queue next?
        [stack] Which cell leaves the stack next?
       *[heap] Which cell leaves the heap next?
    }
   *[graph] { $frontier ->
        [queue] Which node leaves the queue next?
        [stack] Which node leaves the stack next?
       *[heap] Which node leaves the heap next?
    }
}

exercise-no-route = { $subject ->
    [maze] Nothing is left to take. After { $nodes ->
        [one] { $nodes } cell
       *[other] { $nodes } cells
    }, you know that there is no route.
   *[graph] Nothing is left to take. After { $nodes ->
        [one] { $nodes } node
       *[other] { $nodes } nodes
    }, you know that there is no route.
}
exercise-all-visited = { $subject ->
    [maze] Nothing is left to take. You have visited the { $nodes ->
        [one] { $nodes } cell
       *[other] { $nodes } cells
    } within reach.
   *[graph] Nothing is left to take. You have visited the { $nodes ->
        [one] { $nodes } node
       *[other] { $nodes } nodes
    } within reach.
}
exercise-found = { $subject ->
    [maze] Found, after { $nodes ->
        [one] { $nodes } cell
       *[other] { $nodes } cells
    }.
   *[graph] Found, after { $nodes ->
        [one] { $nodes } node
       *[other] { $nodes } nodes
    }.
}
exercise-route = The parents lead back along a route of { $steps ->
    [one] { $steps } step
   *[other] { $steps } steps
}.
exercise-route-with-cost = The parents lead back along a route of { $steps ->
    [one] { $steps } step
   *[other] { $steps } steps
} that costs { $cost }.

exercise-slips = { $slips ->
    [one] { $slips } slip
   *[other] { $slips } slips
}
exercise-graph-key = { $number ->
    [turn] A node's note is its turn, and a thick edge joins it to its parent.
    [cost] A node's note is its cost, and a thick edge joins it to its parent.
    [estimate] A node's note is its estimate, and a thick edge joins it to its parent.
   *[sum] A node's note is its cost + estimate, and a thick edge joins it to its parent.
}
exercise-maze-key = { $number ->
    [turn] A cell is named row,column. Its number is its turn, and its arrow points to its parent.
    [cost] A cell is named row,column. Its number is its cost, and its arrow points to its parent.
    [estimate] A cell is named row,column. Its number is its estimate, and its arrow points to its parent.
   *[sum] A cell is named row,column. Its number is its cost + estimate, and its arrow points to its parent.
}
exercise-by-name = By name
exercise-order = Order { $arrows }
exercise-frontier-hidden = { $frontier ->
    [queue] The queue is hidden
    [stack] The stack is hidden
   *[heap] The heap is hidden
}

# One line, among key caps: [Click] a cell, or [← ↑ ↓ →] move, and [Space] to pick.
exercise-tip-click = Click
exercise-tip-node = { $subject ->
    [maze] a cell, or
   *[graph] a node, or
}
exercise-tip-move = move, and
exercise-tip-pick = to pick

exercise-next = Next
exercise-skip = Skip
exercise-how-to-draw = Drag to paint or erase. The robot and the hostage can be dragged too.
