### Detour, and its daily puzzle.

detour-keys = Detour
detour-place = Place or lift a wall
detour-copy-the-result = Copy the result
detour-past-days = Past days
detour-copy-result = Copy result

# It follows the number, which is shown larger.
detour-steps = { $steps ->
    [one] step
   *[other] steps
}
# The names of the counters above the board, which are shown in capitals.
detour-best = best
detour-walls-left = left
detour-streak = streak

detour-goal = Place the walls to make its route as long as you can.
detour-touch-to-place = Tap a cell to place a wall, or to lift it.
# A line between two key caps: "[Click] a cell, or use the arrows and [Space]".
detour-cap-click = Click
detour-tip-click = a cell, or use the arrows and
detour-hint-place = Put a wall on the marked cell, { $cell }.
detour-hint-lift = Lift the marked wall, at { $cell }.
detour-hint-no-wall = No wall would make it longer.
detour-no-hint = There is no hint for this board.
detour-is-best = No route can be longer.
detour-short-of-best = { $steps ->
    [one] { $steps } step
   *[other] { $steps } steps
} short of the best. Move a wall.
detour-best-unknown = The best is not known.
detour-none-left = Every wall is placed: lift one, or drag it.

detour-today = Today
detour-day-and-stars = { $date }, { $stars ->
    [one] { $stars } star
   *[other] { $stars } stars
}
detour-earlier = Earlier
detour-later = Later
detour-your-streak = Your streak: { $days ->
    [one] { $days } day
   *[other] { $days } days
}. Only a board opened on its day adds to it.

detour-no-result = Place every wall first, and make the route longer.
detour-result-copied = Your result is copied. It shows no wall.
# The lines of a result, to paste into a chat. $stars is a row of ★.
detour-result-heading = Maze Rescue · Detour of { $date }
detour-result-score = { $stars } { $steps } of { $best } steps
detour-result-streak = 🔥 { $days ->
    [one] { $days } day
   *[other] { $days } days
} in a row
