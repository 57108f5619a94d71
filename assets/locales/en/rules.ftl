### How a game ends, why a move or a wall is refused, and the titles of generated levels.

# Each ending is a clause, with no capital and no full stop.
rules-won = the level is won
rules-trapped = the rescuer stepped on the trap at { $cell }
rules-caught = the guard caught the player at { $cell }
rules-outrun = the rescuer reached the hostage at { $cell } first
rules-under-way = the rescuer is { count-steps } from a hostage
rules-heads-for-trap = { rules-under-way }, and heads for the trap at { $cell }
rules-blocked = { $obstacle ->
    [player] the rescuer has no route: the player at { $cell } is in its way
    [guard] the rescuer has no route: the guard at { $cell } is in its way
    [crate] the rescuer has no route: the crate at { $cell } is in its way
    [gate] the rescuer has no route: the closed gate at { $cell } is in its way
   *[wall] the rescuer has no route: the wall at { $cell } is in its way
}
# $tile is a name such as "portal", which may be the level author's own.
rules-blocked-by-tile = the rescuer has no route: the { $tile } at { $cell } is in its way
rules-cut-off = the rescuer has no route, and nothing that moves could open one

rules-breach-without-move = the last `*` has no move after it; a breach is written `*R`
rules-not-a-move = character { $position }, `{ $letter }`, is not a move; expected U, D, L, R, W to wait, or * before a move to breach
rules-expected-cells = expected cells as ROW,COL, such as "2,2 4,1"
rules-not-a-number = `{ $word }` is not a whole number; { rules-expected-cells }
rules-missing-column = the last row has no column; { rules-expected-cells }
rules-wall-needs-floor = a wall goes only on plain floor
rules-no-walls-left = every wall is placed
rules-wall-leaves-no-route = a wall there would leave no route

rules-round-title = Round { $round }
rules-daily-race-title = Daily race
rules-daily-detour-title = Detour of { $date }
