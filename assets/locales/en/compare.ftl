### Searches side by side: the Compare screen, and its controls in talks and exercises.

compare-name = Compare
compare-too-large = This maze is { $size }; searches are compared on up to 2048x2048 cells.
compare-too-large-for-graph = Only a maze of up to 1,000 open cells is shown as a graph.
compare-tree-too-large = A tree shows at most { $marks } marks.
# For screen readers.
compare-show-panels = Show the panels of { $title }
compare-plot-visited = — visited
compare-plot-frontier = ··· frontier

compare-ring = Ring
compare-step-back = Back
compare-step = Step
compare-to-start = To the start
compare-to-end = To the end
compare-embed = Copy to embed
compare-progress = Step { $step } of { $last }, at { $speed } a second
# $progress is the message above, and $tip is one of the four below.
compare-progress-and-tip = { $progress }. { $tip }
compare-tip-paint = Drag to paint.
compare-tip-graph = Drag a node. Click an edge, or two nodes to join them.
compare-tip-node = Click another node to join the two.
compare-tip-edge = Type its weight.

compare-start-here = Start here
compare-goal-here = Goal here
compare-no-goal = No goal
# They change an edge's weight.
compare-lighter = Lighter
compare-heavier = Heavier
compare-cut = Cut
compare-directed = Directed

compare-panel-frontier = Queue or stack
compare-panel-code = Pseudocode
compare-panel-sentence = Sentence
compare-panel-counters = Counters
compare-panel-plot = Plot
compare-panel-verdict = Verdict
compare-panel-tree = Tree of parents
compare-arrows = Parent arrows
compare-tint = Tint by distance
compare-as-graph = Show as a graph
compare-numbers = Numbers
compare-numbers-choice = { $numbers ->
    [order] Numbers: order
    [distance] Numbers: distance
    [cost] Numbers: cost
    [times] Numbers: times
   *[none] Numbers: none
}
compare-overlay = Graph overlay
compare-overlay-choice = { $overlay ->
    [sides] Overlay: sides
    [edges] Overlay: edges
    [order] Overlay: order
   *[none] Overlay: none
}

compare-searches = Searches
compare-searches-most = Up to { $most } run side by side.
# The order in which neighbours are tried.
compare-order = Order
# $arrows is such as →↓←↑.
compare-order-arrows = Order: { $arrows }
compare-order-by-name = Order: by name
compare-order-as-listed = Order: as listed
compare-try-first = { $direction ->
    [right] Try right first
    [down] Try down first
    [left] Try left first
   *[up] Try up first
}
compare-stop = When to stop
compare-stop-choice = { $stop ->
    [taken] Stop: taken
   *[marked] Stop: marked
}
compare-estimate-choice = { $estimate ->
    [h] Estimate: h
    [euclidean] Estimate: euclidean
    [none] Estimate: none
   *[manhattan] Estimate: manhattan
}
compare-estimate-factor = Estimate × { $factor }
