### What is wrong with the steps, the cost or the route that a program printed.

# Each names a kind of mistake, as a heading.
grading-kind-false-route = A route where there is none
grading-kind-missed-route = No route, where there is one
grading-kind-wrong-steps = A wrong number of steps
grading-kind-wrong-cost = A wrong cost
grading-kind-not-cheapest = A cost that is not the least
grading-kind-not-shortest = A route that is not the shortest
grading-kind-broken-route = { $subject ->
    [maze] A route that does not lead from the start to the hostage
   *[graph] A route that does not lead from the start to the goal
}

grading-false-route = There is no route here, so the answer is `no route`.
grading-missed-route = It says that there is no route, but there is one of { $steps ->
    [one] { $steps } step
   *[other] { $steps } steps
}.

# $said is the program's own line, such as `steps 4`.
grading-no-such-route = It says { $said }, but its search found no such route.
grading-steps-of-own-route = It says { $said }, but its route has { $steps }.
grading-steps-of-shortest = It says { $said }, but the shortest route has { $steps }.
grading-cost-of-own-route = It says { $said }, but its route costs { $cost }.
grading-cost-too-high = It says { $said }, but the cheapest route costs { $least }.
grading-goal-still-waits = { $subject ->
    [maze] The trace ends with the hostage still waiting at that cost. { grading-stop-when-taken }
   *[graph] The trace ends with the goal still waiting at that cost. { grading-stop-when-taken }
}

grading-route-leaves = The route leaves the maze.
grading-route-begins-elsewhere = The route begins at { $first }, and not at the start, { $start }.
grading-route-backwards = Turn it round.
grading-route-jumps = The route goes from { $from } to { $to }, but no step does.
grading-route-ends-elsewhere = { $subject ->
    [maze] The route ends at { $last }, and not at the hostage.
   *[graph] The route ends at { $last }, and not at the goal.
}
grading-route-too-long = The route has { $steps ->
    [one] { $steps } step
   *[other] { $steps } steps
}, but the shortest has { $fewest }.
grading-route-too-dear = The route costs { $cost }, but the cheapest route costs { $least }.
