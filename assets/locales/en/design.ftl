### The tools that improve a level, and the invented puzzles of Endless Escort.

design-maze-too-large = The maze is too large: the limit is { $cells } cells.
design-too-many-walls = The Detour has too many walls: the limit is { $walls }.
design-no-hostage = The level has no hostage.
design-no-border = A sketch needs a border, with its pieces inside.
design-sketch-too-hard = The sketch is too hard to prove; try fewer walls or a smaller board.
design-boards-too-hard = Such boards are too hard to prove; try fewer walls or a smaller one.
design-pin-outside = The pinned cell { $cell } is outside the sketch.
design-motifs-in-detour = A Detour has no motifs; leave out --want, --need and --avoid.
# $motif is a name that is typed, such as `fill`.
design-wanted-and-avoided = `{ $motif }` is both wanted and avoided.
design-missing-piece = { $piece ->
    [crate] `{ $motif }` needs a crate, which the sketch does not have.
    [trap] `{ $motif }` needs a trap, which the sketch does not have.
    [plate] `{ $motif }` needs a plate, which the sketch does not have.
    [gate] `{ $motif }` needs a gate, which the sketch does not have.
    [guard] `{ $motif }` needs a guard, which the sketch does not have.
    [second-hostage] `{ $motif }` needs a second hostage, which the sketch does not have.
    [crate-or-guard] `{ $motif }` needs a crate or a guard, which the sketch does not have.
    [dog] `{ $motif }` needs `rescuer: dog`, which the sketch does not have.
    [one-way-tile] `{ $motif }` needs a one-way tile, which the sketch does not have.
    [changing-tile] `{ $motif }` needs a tile with `becomes`, which the sketch does not have.
    [portal] `{ $motif }` needs a portal, which the sketch does not have.
   *[shelter] `{ $motif }` needs a tile that blocks the rescuer or the guard, which the sketch does not have.
}

design-harder-par = Par goes from { $old } to { $new }.
design-harder-route = The route goes from { $old } to { count-steps }.
design-harder-now-winnable = It can now be won, with a par of { $par }.
design-harder-now-a-route = There is now a route, of { count-steps }.
design-harder-gave-up = The level takes too long to prove.
design-harder-looking = Looking for a harder level.
design-harder-not-found = Nothing harder was found.
design-winnable-not-found = Nothing winnable was found.

design-spare-none = Nothing is spare.
design-spare-found = Spare: { $things }.
design-spare-partly-found = Spare: { $things }, and perhaps more.
design-spare-unwinnable = Cannot tell: the level cannot be won.
design-spare-gave-up = Cannot tell: the proofs take too long.
design-spare-looking = Looking for what is spare.
# $tile is a name in the singular, which may be the level author's own. If it would have to be declined, write "crate ×3".
design-spare-count = { $count ->
    [1] a { $tile }
   *[other] { $count } { $tile }s
}
design-spare-guard = the guard
# A tile that could as well be a wall.
design-spare-wall-like = wall-like { $tile }

design-endless-title = { $grade ->
    [easy] Easy { $number }
    [medium] Medium { $number }
    [hard] Hard { $number }
   *[fiendish] Fiendish { $number }
}
design-daily-title = Escort of { $date }
design-hint-fill = A trap has to be filled.
design-hint-bridge = You have to walk where a trap was.
design-hint-weigh = A crate has to hold a plate for you.
design-hint-prop = A crate has to go into a gate.
design-hint-press = You have to stand on a plate. When is what matters.
design-hint-usher = The rescuer has to hold a gate open for you.
design-hint-swap = The rescuer has to change its mind about who comes first.
design-hint-vacate = You have to walk where a hostage stood.
design-hint-rethink = Something has to cut the dog's trail.
design-hint-fall = The guard has to fall into a trap.
design-hint-tread = The guard has to stand on a plate.
design-hint-block = The guard has to get in the rescuer's way.
design-hint-commit = You have to take an arrow.
design-hint-follow = The rescuer has to take an arrow.
design-hint-crumble = A tile has to change behind you.
design-hint-wear = A tile has to change behind someone else.
design-hint-jump = You have to go through the portal.
design-hint-leap = The rescuer has to go through the portal.
design-hint-plug = You have to stay on the portal, to keep it closed.
design-hint-other = Make the safe way the shortest.
