### What a screen reader says of a board and of each turn. Only the names of the keys are ever shown.

spoken-key-up = Read above
spoken-key-left = Read to the left
spoken-key-down = Read below
spoken-key-right = Read to the right
spoken-key-board = Describe the board
# $overview is a key, and $look a list of four.
spoken-keys = Press { $overview } to hear the whole board, and { $look } to read it cell by cell.

# Every $place below is this.
spoken-place = row { $row }, column { $column }

# $things is a list of tiles' names and of the eight names below.
spoken-cell = Row { $row }, column { $column }: { $things }.
spoken-you = you
spoken-rescuer = rescuer
spoken-hostage = hostage
spoken-fog = fog
spoken-placed-wall = your wall
spoken-plate = plate { $number }
spoken-open-gate = open gate { $number }
spoken-closed-gate = closed gate { $number }
spoken-edge = That is the edge of the board.
spoken-deadly = The guard catches you if your move ends here.
spoken-route-goes = { $way ->
    [right] The route goes right from here.
    [down] The route goes down from here.
    [left] The route goes left from here.
   *[up] The route goes up from here.
}
spoken-twin-at = Its twin is at { $place }.

spoken-size = The board has { $rows ->
    [one] { $rows } row
   *[other] { $rows } rows
} and { $columns ->
    [one] { $columns } column
   *[other] { $columns } columns
}, counted from 0.
spoken-you-at = You are at { $place }.
spoken-rescuer-at = The rescuer is at { $place }.
spoken-guard-at = The guard is at { $place }.
spoken-hostage-at = A hostage is at { $place }.
spoken-wall-at = Your wall is at { $place }.
spoken-steps-to-go = The rescuer has { $steps ->
    [one] { $steps } step
   *[other] { $steps } steps
} to go.
spoken-trap-ahead = Its route crosses the trap at { $place }.
spoken-no-route = The rescuer has no route.
spoken-walls-left = Walls left: { $walls }.
spoken-breaches-left = Breaches left: { $breaches }.
spoken-all-free = Everyone is free.
spoken-won = You won.
spoken-lost = You lost.

spoken-moved = { $way ->
    [right] You moved right to { $place }.
    [down] You moved down to { $place }.
    [left] You moved left to { $place }.
   *[up] You moved up to { $place }.
}
spoken-blocked = { $way ->
    [right] You cannot move right.
    [down] You cannot move down.
    [left] You cannot move left.
   *[up] You cannot move up.
}
spoken-waited = You waited.
spoken-breached = You broke a wall.
spoken-pushed = You pushed a crate to { $place }.
spoken-trap-filled = You pushed a crate into a trap, and filled it.
spoken-gate-opened = Gate { $number } opened at { $place }.
spoken-gate-closed = Gate { $number } closed at { $place }.
spoken-tile-changed = The tile at { $place } is now: { $tile }.
spoken-rescuer-moved = The rescuer moved to { $place }.
spoken-guard-moved = The guard moved to { $place }.
spoken-guard-fell = The guard fell into the trap at { $place }.
spoken-freed = The hostage at { $place } is free.
spoken-wall-placed = A wall is placed at { $place }.
spoken-wall-lifted = The wall at { $place } is lifted.
spoken-at-start = Back at the start.
spoken-undone = Back to turn { $turn }.
spoken-redone = On to turn { $turn }.
spoken-edit-undone = The last edit is undone.
spoken-edit-redone = The edit is made again.
