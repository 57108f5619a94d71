### The pages of a class's marks, and the names of wrong steps.

# $searches is "BFS", or a list of such.
marks-program-title = { $searches } program
marks-homework-title = { $searches } by hand
marks-graded-as = { $subject ->
    [maze] Graded as { $searches } on { $cases ->
        [one] { $cases } maze
       *[other] { $cases } mazes
    }, for a mark each.
   *[graph] Graded as { $searches } on { $cases ->
        [one] { $cases } graph
       *[other] { $cases } graphs
    }, for a mark each.
}
marks-graded-with-seed = { $subject ->
    [maze] Graded as { $searches } on { $cases } mazes (--seed { $seed }), for a mark each.
   *[graph] Graded as { $searches } on { $cases } graphs (--seed { $seed }), for a mark each.
}
# $part is the name of a maze or a search, and $fault is whole sentences.
marks-fault-in-part = { $part }: { $fault }
marks-main-error = Standard error: { $error }
marks-standard-error = Standard error:

marks-class-title = { $title }: the class
marks-class-summary = { $students ->
    [one] { $students } student
   *[other] { $students } students
}, { $faultless } with full marks. The median is { $median } of { $max }.
marks-commonest = Commonest mistakes
marks-first-fault = First fault
marks-students = Students
marks-for-example = For example
marks-part-by-part = Part by part
marks-part = Part
marks-got-it-right = Students who got it right
marks-student = Student
marks-marks = Marks

marks-student-title = { $student }: { $title }
marks-all-right = Everything is right
marks-its-standard-error = Its standard error:
marks-figure-right = Yours is in a right order.
marks-figure-wrong = Yours stops at its first wrong step. A cross is what it took, and a tick is what was due.
marks-figure-costs = A number is a cost from the start.
marks-figure-order = The numbers give the order of marking.

# Each names a kind of mistake, as a heading.
marks-ends-early = A search that ends early
marks-not-the-start = { $subject ->
    [maze] A first cell that is not the start
   *[graph] A first node that is not the start
}
marks-outside = { $subject ->
    [maze] A cell outside the maze
   *[graph] A node outside the graph
}
marks-into-a-wall = A step into a wall
marks-again-and-again = { $subject ->
    [maze] The same cell again and again
   *[graph] The same node again and again
}
marks-unreached = { $subject ->
    [maze] A cell that the search has not reached
   *[graph] A node that the search has not reached
}
marks-out-of-turn = { $subject ->
    [maze] A cell out of turn
   *[graph] A node out of turn
}
marks-other-order = Neighbours or ties in another order
marks-stops-on-sight = { $subject ->
    [maze] Stopping as soon as the hostage is in sight
   *[graph] Stopping as soon as the goal is in sight
}
marks-past-the-goal = { $subject ->
    [maze] Going on after the hostage is marked
   *[graph] Going on after the goal is marked
}
