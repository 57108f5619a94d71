### Tasks that cannot be read, and claims about two searches.

# Makes a sentence of a whole clause or a title.
lesson-sentence = { $clause }.

lesson-maze-too-large = { $size } is too large for an exercise, which has at most { $max } cells
lesson-graph-too-large = a graph of { $nodes } nodes is too large for an exercise, which has at most { $max }
lesson-wrong-kind-of-order = the order of an exercise is `name` on a graph, and one such as `rdlu` in a maze
# $expected is "expected a, b or c", here and in the next two.
lesson-unknown-search = { $expected }, or a claim such as `dfs.visited < bfs.visited`
lesson-unknown-search-in-claim = { $expected } before the dot
lesson-unknown-statistic = { $expected } after the dot
lesson-unknown-option = expected `hidden`, or an order such as `rdlu` or `name`, after the search
lesson-malformed-claim = expected a claim such as `dfs.visited < bfs.visited` or `bfs.cost >= 2 * dijkstra.cost`
lesson-malformed-homework = expected an order, a stop rule and searches, such as `rdlu marked bfs dfs`

# $search is a search's name, such as BFS.
lesson-claim-stopped = { $subject ->
    [maze] { $search } was stopped before it had an answer. Add some walls.
   *[graph] { $search } was stopped before it had an answer. Cut some edges.
}
lesson-claim-needs-route = { $subject ->
    [maze] There must be a route to the hostage.
   *[graph] There must be a route to the goal.
}
lesson-claim-visits = { $subject ->
    [maze] { $search } visits { $nodes ->
        [one] { $nodes } cell
       *[other] { $nodes } cells
    }
   *[graph] { $search } visits { $nodes ->
        [one] { $nodes } node
       *[other] { $nodes } nodes
    }
}
lesson-claim-expands = { $subject ->
    [maze] { $search } expands { $nodes ->
        [one] { $nodes } cell
       *[other] { $nodes } cells
    }
   *[graph] { $search } expands { $nodes ->
        [one] { $nodes } node
       *[other] { $nodes } nodes
    }
}
lesson-claim-takes = { $search } takes { $steps ->
    [one] { $steps } step
   *[other] { $steps } steps
}
lesson-claim-costs = { $search }'s route costs { $cost }
# $ours and $theirs are each one of the four clauses above.
lesson-claim-holds = Done: { $ours }, and { $theirs }.
# The number in $ours is the one to change.
lesson-claim-fails = { $operator ->
    [at-most] { $theirs }, and { $ours }: make that at most { $bound }.
    [at-least] { $theirs }, and { $ours }: make that at least { $bound }.
    [under] { $theirs }, and { $ours }: make that under { $bound }.
    [over] { $theirs }, and { $ours }: make that over { $bound }.
   *[exactly] { $theirs }, and { $ours }: make that exactly { $bound }.
}
