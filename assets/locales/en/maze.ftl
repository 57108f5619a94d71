### What modes, tiles and generators are called, and what each tile does.

# These names stand alone, in lower case. Code gives them a capital where one is needed.
maze-mode = { $mode ->
    [race] race
    [escort] escort
    [detour] detour
   *[sandbox] sandbox
}
maze-rescuer = { $who ->
    [dog] dog
   *[robot] robot
}
maze-mover = { $who ->
    [player] player
    [rescuer] rescuer
    [guard] guard
   *[crate] crate
}
maze-direction = { $way ->
    [right] right
    [down] down
    [left] left
   *[up] up
}
maze-generator = { $kind ->
    [backtracker] backtracker
    [prim] prim
    [kruskal] kruskal
    [wilson] wilson
    [braid] braid
    [rooms] rooms
    [caves] caves
   *[scatter] scatter
}

maze-tile-floor = floor
maze-tile-wall = wall
maze-tile-trap = trap
maze-tile-crate = crate
maze-tile-plate = plate
maze-tile-gate = gate
maze-tile-guard = guard
maze-tile-mud = mud
maze-tile-portal = portal
maze-tile-one-way = one-way tile
maze-tile-crumbling-floor = crumbling floor
maze-tile-rising-wall = rising wall
maze-tile-fence = fence
maze-tile-worn-floor = worn floor
maze-tile-marked-floor = marked floor
maze-tile-cracked-floor = cracked floor
maze-tile-well = well
maze-tile-fox-door = fox door
maze-tile-rescuer-door = rescuer door

# $rules is one or more of the sentences below.
maze-name-and-rules = { $name }. { $rules }
maze-rule-trap = You cannot enter it, and the rescuer cannot see it. A crate fills it.
maze-rule-crate = You can push it. It blocks everyone else.
maze-rule-plate = While anything stands on it, gates with its sign are open.
maze-rule-gate = It is open while anything is on its plate, or in the gate.
maze-rule-guard = It takes two steps at you each turn, sideways first.
maze-rule-portal = It leads to its twin, unless someone is on either.
# $ways is a list of maze-direction.
maze-rule-one-way = Only a step { $ways } enters it.
maze-rule-becomes-wall = Once someone steps off it, it turns into a wall.
maze-rule-becomes-trap = Once someone steps off it, it turns into a trap.
maze-rule-becomes = Once someone steps off it, it turns into { $name }.
# $blocked is a list of maze-rule-blocked, which no other message uses.
maze-rule-blocks = It blocks { $blocked }.
maze-rule-blocked = { $who ->
    [player] you
    [rescuer] the rescuer
    [guard] the guard
   *[crate] crates
}
maze-rule-none = It is plain floor.
