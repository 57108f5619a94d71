### What is wrong in a level, or probably not meant. Each is a clause, with no capital and no full stop.

design-lint-unused-tile = the tile `{ $symbol }` is defined, but no cell has it
design-lint-wrong-par = par is { $par }, but the best win takes { count-turns }
design-lint-wrong-detour-par = par is { $par }, but the longest route takes { count-steps }
design-lint-no-route = there is no route to a hostage
design-lint-unwinnable = the level is unwinnable
design-lint-unknown-route = the longest route is unknown: the solver reached its limit; try fewer walls or a smaller board
design-lint-unknown-win = whether the level can be won is unknown: the solver reached its limit; try fewer crates or hostages, or a smaller maze
design-lint-won-by-waiting = the level is won by waiting alone
design-lint-idle-walls = no wall makes the route longer
design-lint-unreachable = { $who ->
    [player] the hostage at { $cell } is unreachable for the player
   *[rescuer] the hostage at { $cell } is unreachable for the rescuer
}
design-lint-more-unreachable = { $others ->
    [one] { design-lint-unreachable }, like { $others } hostage after it
   *[other] { design-lint-unreachable }, like { $others } hostages after it
}
# $gate and $plate are their letters in the file.
design-lint-no-plate = gate { $gate } has no plate; a { $plate } would open it
design-lint-no-gate = plate { $plate } has no gate; it would open { $gate }
design-lint-pieces-need-escort = traps, crates, plates, gates and the guard work only with `mode: escort`
design-lint-breaches-need-race = breaches work only with `mode: race`
design-lint-walls-need-detour = walls are placed only with `mode: detour`
design-lint-no-walls = there are no walls to place; set `walls`, such as to 4
design-lint-dog-unused = the dog works only with `mode: escort` or sandbox
design-lint-player-in-detour = a Detour has no player, whose start only keeps a wall off { $cell }
design-lint-par-in-sandbox = a Sandbox maze has no par; set `mode` to race, escort or detour
