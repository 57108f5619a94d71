### Words that many screens and commands share.

expected-one-of = expected { $choices }
no-route = no route

# A count that stands alone, as in a counter or a table.
count-steps = { $steps ->
    [one] { $steps } step
   *[other] { $steps } steps
}
count-turns = { $turns ->
    [one] { $turns } turn
   *[other] { $turns } turns
}

back = Back
cancel = Cancel
close = Close
more = More
undo = Undo
redo = Redo
restart = Restart
hint = Hint
