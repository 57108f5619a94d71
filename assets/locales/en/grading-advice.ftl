### What may be behind a program's first fault.

# $traces is "whole" if there is one trace, and $mistake is a name from grading-bugs.ftl.
grading-fits-one-mistake = { $traces ->
    [whole] The whole trace fits one known mistake: { $mistake }.
   *[every] Every trace fits one known mistake: { $mistake }.
}
grading-fits-several-mistakes = { $traces ->
    [whole] The whole trace fits more than one mistake: { $mistakes }.
   *[every] Every trace fits more than one mistake: { $mistakes }.
}
grading-either-mistake = { $first }; or { $last }
grading-fits-order = { $traces ->
    [whole] The whole trace fits the order `{ $order }`, but the task asks for `{ $asked }`.
   *[every] Every trace fits the order `{ $order }`, but the task asks for `{ $asked }`.
}
grading-fits-other-order = { $traces ->
    [whole] The whole trace fits some other order, but the task asks for `{ $asked }`.
   *[every] Every trace fits some other order, but the task asks for `{ $asked }`.
}

grading-kind-one-too-many = One step too many
grading-one-too-many = { $subject ->
    [maze] Its count is one too high. A route has one step fewer than it has cells.
   *[graph] Its count is one too high. A route has one step fewer than it has nodes.
}

grading-passes-built-in = { $subject ->
    [maze] It passes every built-in maze, and no fresh one.
   *[graph] It passes every built-in graph, and no fresh one.
}
grading-passes-with-route = { $subject ->
    [maze] It passes every maze that has a route.
   *[graph] It passes every graph that has a route.
}
grading-passes-smaller = { $subject ->
    [maze] It passes every smaller maze.
   *[graph] It passes every smaller graph.
}
grading-list-as-set = { $subject ->
    [maze] The usual cause is a list used as a set: `in` or `contains` reads the whole list for each cell. Keep the marks in a set, or in an array.
   *[graph] The usual cause is a list used as a set: `in` or `contains` reads the whole list for each node. Keep the marks in a set, or in an array.
}
grading-size-limits = Check for an array of a fixed size, and for a limit on recursion.

grading-go-on = { $subject ->
    [maze] Go on until the hostage is found, or the frontier is empty.
   *[graph] Go on until the goal is found, or the frontier is empty.
}
grading-start-swapped = That is the start with its row and column swapped. The row comes first.
grading-start-first = { $subject ->
    [maze] Print the start first, and no other cell before it.
   *[graph] Print the start first, and no other node before it.
}
grading-test-inside = Test that a neighbour is inside the maze.
grading-index-wraps = { grading-test-inside } In Python an index of -1 wraps round to the far edge.
grading-skip-walls = Skip a neighbour that is 1 in the grid, and read the grid as [row][col].
grading-add-once = { $subject ->
    [maze] Add the neighbours of each cell only once: mark it, keep the mark, and skip what is marked.
   *[graph] Add the neighbours of each node only once: mark it, keep the mark, and skip what is marked.
}
grading-stop-when-taken = { $subject ->
    [maze] Stop when the hostage is taken, and not when it is first seen.
   *[graph] Stop when the goal is taken, and not when it is first seen.
}
