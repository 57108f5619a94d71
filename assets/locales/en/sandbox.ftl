### The Sandbox.

sandbox-keys = Sandbox
sandbox-step = Step
sandbox-distances = Distances
sandbox-repairs = Show repairs
sandbox-compare = Compare
sandbox-generate = Generate a maze
sandbox-swap = Robot or dog
sandbox-walk = Walk
sandbox-send = { $rescuer ->
    [robot] Send the robot
   *[dog] Send the dog
}
sandbox-about = Paint walls, and watch the rescuer think again.
sandbox-touch-to-walk = Swipe, or tap beside the fox, to walk.

# The heading of the rescuer's panel, which is shown in capitals. $search is the name of an algorithm.
sandbox-rescuer = { $rescuer ->
    [robot] robot
   *[dog] dog
} · { $search }
# These two follow the number of steps, which is shown larger. A move is from one room to the next.
sandbox-steps-in-all = { $steps ->
    [one] step in all
   *[other] steps in all
}
sandbox-steps-and-moves = { $steps ->
    [one] step
   *[other] steps
} · { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
}
sandbox-searching = Searching
# The names of counters, which are shown in capitals.
sandbox-walked = walked
sandbox-left = left
sandbox-visited = visited
sandbox-you = you
sandbox-last-edit = Last edit
sandbox-speed = Speed { $speed }

# "It" is the rescuer.
sandbox-hostage-free = The hostage is free!
sandbox-all-free = Everyone is free!
sandbox-trail-not-cut = Its trail is not cut, so it has not noticed.
sandbox-about-mud = It wades through mud. Compare it with Dijkstra.
sandbox-hostages-left = { $hostages ->
    [one] { $hostages } hostage to free
   *[other] { $hostages } hostages to free
}
sandbox-start-is-wall = The start is a wall. Click it to erase it.
sandbox-hostage-on-wall = The hostage is on a wall. Drag it off.
sandbox-stranded = It waits. It can reach only the shaded cells.
# The robot repairs its distances after an edit, where it could search the whole maze again.
sandbox-repaired = { $cells ->
    [0] No cell needed a repair.
    [one] The repair changed { $cells } cell.
   *[other] The repair changed { $cells } cells.
}
sandbox-searched-again = It searched the whole maze.
sandbox-about-repairs = Paint a wall to see a repair.

sandbox-walked-shortest = You got there in { $steps ->
    [one] { $steps } step
   *[other] { $steps } steps
}: no route is shorter!
sandbox-walked-longer = You got there in { $steps } steps; the shortest route is { $fewest }.
# Each tip follows a key cap: the arrows, or "Drag". $keys is "WASD".
sandbox-tip-walk = or { $keys } to walk
sandbox-cap-drag = Drag
sandbox-tip-drag = the hostage to move it
