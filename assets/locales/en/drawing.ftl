### The counters beside a search's board, and the key under a graph.

# Under a number. There is room for about nine letters.
drawing-visited = visited
drawing-paths = paths
drawing-expanded = expanded
drawing-frontier = { $frontier ->
    [stack] stack
    [heap] heap
   *[queue] queue
}
drawing-peak = peak
drawing-route = route
drawing-cost = cost
# In place of the number, when there is no route.
drawing-none = none

# The key under a graph. "even" and "odd" are colour samples, and the third message follows them.
drawing-even = even
drawing-odd = odd
drawing-steps-from-start = steps from the start
drawing-ends-alike = both ends alike
drawing-edge-kind = { $kind ->
    [tree] tree
    [back] back
    [forward] forward
   *[cross] cross
}
drawing-cycle = a cycle, so there is no order
drawing-finish-order = Last finished first:
