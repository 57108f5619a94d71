### What `design show` prints of a level or a pack.

design-count-states = { $states ->
    [one] { $states } state
   *[other] { $states } states
}
design-count-walls = { $walls ->
    [one] { $walls } wall
   *[other] { $walls } walls
}
design-unwinnable = unwinnable
design-unknown = unknown
design-grade = { $grade ->
    [easy] easy
    [medium] medium
    [hard] hard
   *[fiendish] fiendish
}

# $motifs are names that are typed, such as "fill or press". $moves are letters, such as "DDRW".
design-without-won = without { $motifs }: won in { count-turns }: { $moves }
design-without-unwinnable = without { $motifs }: unwinnable
design-without-unknown = without { $motifs }: { design-unknown-after }
design-unwinnable-after = unwinnable after { design-count-states }
design-unknown-after = unknown after { design-count-states }
design-nearest-miss = nearest miss: { $moves }
design-no-nearer-move = no move gets any nearer
design-solution = par { $par }, { count-steps }, { design-count-states }: { $moves }
# $luck is how often random keys win.
design-luck = luck { $luck }%, final waits { $waits }
design-difficulty = grade { design-grade }, { $points ->
    [one] { $points } point
   *[other] { $points } points
}: { $choices ->
    [one] { $choices } choice
   *[other] { $choices } choices
}, { $temptations ->
    [one] { $temptations } temptation
   *[other] { $temptations } temptations
} and { $surprises ->
    [one] { $surprises } surprise
   *[other] { $surprises } surprises
}
design-won-by-waiting = won by waiting
design-spare-cells = spare: { $cells }
# Dead ends that the level does not need.
design-nook-cells = nooks: { $cells }
design-motifs = motifs:

# A dog's level, played with the robot. $clauses are the messages after this one.
design-robot = robot: { $clauses }
design-robot-par = { $waiting ->
    [true] par { $par }, won by waiting
   *[false] par { $par }
}
design-robot-solution = { $wins ->
    [true] its solution wins with the dog
   *[false] its solution fails with the dog
}
design-dog-solution = { $wins ->
    [true] the dog's wins with the robot
   *[false] the dog's fails with the robot
}

# A Detour's steps: with no walls, with greedy play, and at best.
design-detour-unknown = bare { $bare }, greed { $greed }, best unknown
design-detour-best = bare { $bare }, greed { $greed }, best { $best } with { $used } of { design-count-walls }: { $cells }

# The headings of a pack's table.
design-column-level = level
design-column-par = par
design-column-grade = grade
design-column-points = points
design-column-luck = luck
design-column-curve = curve
design-column-spare = spare
design-sandbox-maze = a Sandbox maze
design-no-spare-cells = none
