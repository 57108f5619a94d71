### Escort and Race: the page of a level in play.

play-keys = Levels
play-wait = Wait
play-breach = Breach
play-fog = Fog
play-best-solution = Best solution
play-send-a-win = Send a win
play-another-puzzle = Another puzzle
play-stop-watching = Stop watching
play-try-it = Try it
play-play-out = Play out

# The names of the counters above the board, which are shown in capitals.
play-turn = turn
play-par = par
play-par-none = none
play-to-beat = to beat
play-breaches = breaches
# It follows the number, which is shown larger.
play-steps-to-go = { $steps ->
    [one] step to go
   *[other] steps to go
}
play-no-route = No route
play-rescued = Rescued!
play-too-late = Too late
play-caught = Caught
play-trapped = Trapped

play-waiting-fails = Waiting alone does not win from here.
play-resumed = Back where you left off. { $key } starts again.

play-watching-best = This is the best solution.
play-watching-miss = This is the nearest miss.
play-watching-friend = This is how your friend played it.
play-watched-win = Won in { $turns ->
    [one] { $turns } turn
   *[other] { $turns } turns
}. Can you do as well?
play-stopped-short = You stopped, since the next step would lose.
play-lost-race = The rescuer got there first.
play-lost-to-guard = The guard caught you.
play-lost-to-trap = Its route crossed a trap, and it cannot see traps.

play-unwinnable = This level cannot be won.
play-no-win-from-here = There is no win from here. Undo until this goes.
play-breach-armed = Now move into a wall.
play-hint-move = { $way ->
    [right] Move right.
    [down] Move down.
    [left] Move left.
   *[up] Move up.
}
play-hint-breach = { $way ->
    [right] Breach right.
    [down] Breach down.
    [left] Breach left.
   *[up] Breach up.
}
play-hint-wait = Wait a turn.
play-thinking = Thinking…
play-too-large-for-hint = This level is too large for a hint.

# "It" is the dog.
play-trail-is-cut = { $by ->
    [player] You cut its trail. If that lasts, it will think again.
    [guard] The guard cut its trail. If that lasts, it will think again.
    [crate] A crate cut its trail. If that lasts, it will think again.
    [gate] A closed gate cut its trail. If that lasts, it will think again.
   *[tile] A changed tile cut its trail. If that lasts, it will think again.
}
play-trail-was-cut = { $by ->
    [player] You cut its trail, so it thought again.
    [guard] The guard cut its trail, so it thought again.
    [crate] A crate cut its trail, so it thought again.
    [gate] A closed gate cut its trail, so it thought again.
   *[tile] A changed tile cut its trail, so it thought again.
}

# For a beginner. "It" is the rescuer.
play-be-first = Be first. A tie goes to you.
play-route-is-safe = This route is safe. Wait, and it walks on.
play-trap-ahead = It will hit a trap in { $steps ->
    [one] { $steps } step
   *[other] { $steps } steps
}! Make it go another way.
play-rescuer-waits = It waits until a way opens.
play-safe-for-now = This route is safe, for now.
play-touch-to-move = You are the fox. Swipe, or tap a cell.
play-touch-to-breach = To break a wall, tap Breach and swipe at it.
# Each follows a key cap: the arrows, "Space" or "⇧ + move". $keys is "WASD".
play-tip-move-fox = or { $keys } to move the fox
play-tip-move = or { $keys } to move
play-tip-wait = to wait
play-cap-breach = ⇧ + move
play-tip-breach = breaches a wall

play-about-guard = Two steps at you each turn, sideways first. A ringed cell gets you caught.
play-about-dog = It tries → ↓ ← ↑ in turn, and keeps its trail until that is cut.
play-tie = The dotted way is as short, but it tries { $taken ->
    [right] right
    [down] down
    [left] left
   *[up] up
} before { $passed ->
    [right] right
    [down] down
    [left] left
   *[up] up
}: → ↓ ← ↑
