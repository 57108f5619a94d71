### The names of the mazes and graphs that a program is graded on.

grading-case-untitled = { $subject ->
    [maze] The maze
   *[graph] The graph
}

grading-case-corridor = A corridor
grading-case-fork = A fork
grading-case-two-ways = Two ways round, and no route
grading-case-open-edges = Open edges
grading-case-round-the-mud = Round the mud
grading-case-room = A room, and no route
grading-case-cheaper-way = A cheaper way turns up
grading-case-branches = Branches, and no route
grading-case-wall = A wall in the way
grading-case-marshland = Marshland
grading-case-everything = A bit of everything
grading-case-road = A road
grading-case-one-way = One-way streets, and no route
grading-case-direct-way = The direct way costs more
grading-case-rings = Rings, and no route
grading-case-misleads = The estimate misleads

grading-case-fresh-maze = A fresh maze of { $size }
grading-case-fresh-maze-without-route = A fresh maze of { $size }, and no route
grading-case-large-maze = A large maze of { $size }, and no route
grading-case-fresh-graph = A fresh graph of { $nodes } nodes
grading-case-fresh-graph-without-route = A fresh graph of { $nodes } nodes, and no route
grading-case-large-graph = A large graph of { $nodes } nodes, and no route
