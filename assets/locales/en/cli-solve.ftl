### The summary that `solve` prints, and its report of a scenario file.

# A route is told in one sentence: one of the next three, inside one of the two after them.
cli-solve-route-in-maze = { count-steps } from { $start } to the hostage at { $goal }
cli-solve-route-in-rooms = { $moves ->
    [one] { cli-solve-route-in-maze }, which is { $moves } move from room to room
   *[other] { cli-solve-route-in-maze }, which is { $moves } moves from room to room
}
cli-solve-route-in-graph = { count-steps } from { $start } to { $goal }
cli-solve-sentence = { $clause }.
cli-solve-with-cost = { $clause }, at a cost of { $cost }.

cli-solve-start-is-wall = There is no route: the start is a wall.
cli-solve-hostage-on-wall = There is no route: the hostage is on a wall.
cli-solve-blocked = There is no route: walls, crates, closed gates or the player cut the rescuer off, until the player moves.
cli-solve-walled-off = There is no route: walls cut the start off from every hostage.
cli-solve-no-route-in-graph = { $directed ->
    [true] There is no route from { $start } to { $goal }, along the edges' directions.
   *[false] There is no route from { $start } to { $goal }.
}
cli-solve-no-goal = With no --goal, the search visits all that it can reach: { $nodes }.

# $search is a name such as "BFS". The clause goes into `cli-solve-sentence`, or into the last of these.
cli-solve-visited-cells = { $cells ->
    [one] { $search } visited { $cells } cell
   *[other] { $search } visited { $cells } cells
}
cli-solve-visited-nodes = { $nodes ->
    [one] { $search } visited { $visited } of { $nodes } node
   *[other] { $search } visited { $visited } of { $nodes } nodes
}
cli-solve-with-paths = { $paths ->
    [one] { $clause } and found { $paths } path.
   *[other] { $clause } and found { $paths } paths.
}

# $found is "12 steps" or "no route".
cli-scenario-differs = { $start } to { $goal }: { $found }, published { $length }
cli-scenarios-more = and { $more } more
cli-scenarios-tally = scenarios: { $all }, agree: { $agree }, differ: { $differ }
cli-scenarios-diagonals = Most published lengths are for eight neighbours, with diagonal steps. These searches have four, so their routes can be longer.
