### Homework on a screen, and on printed sheets.

homework-untitled = Homework
homework-about = Homework, with no hints or corrections
homework-pick-pushed = { $subject ->
    [maze] Pick each cell as it is pushed, and last the hostage.
   *[graph] Pick each node as it is pushed, and last the goal.
}
homework-pick-taken = { $subject ->
    [maze] Pick each cell as it is taken. When the search stops, pick the hostage.
   *[graph] Pick each node as it is taken. When the search stops, pick the goal.
}
# $order is "right, down, left, up" or "by name".
homework-neighbour-order = Try neighbours { $order }.
homework-mud-cost = A step costs 1, or { $mud } into mud.
# $node is a cell or a node.
homework-first-pick = Pick 1 is the start, { $node }.
homework-last-pick = Pick { $pick } is { $node }.
homework-finished = Finished, with { $picks ->
    [one] { $picks } pick
   *[other] { $picks } picks
}.
homework-hand-in = Hand in
homework-restart = Restart this search
homework-next-search = Next search
homework-code-title = Hand in this code
homework-code-about = It holds your picks. If you change one, hand in the new code.
# $searches is "BFS or DFS".
homework-unfinished = You have not finished { $searches }.
homework-copy-code = Copy the code
homework-code-copied = The code is copied. Paste it where your teacher asks for it.

homework-marking-rule = Each search has { $marks } marks, for the share of it that is right before the first wrong pick.
homework-wrong-pick = Pick { $pick }: { $why }
homework-right-before = Before that, { $right } of the { $picks ->
    [one] { $picks } pick
   *[other] { $picks } picks
} after the start were right.

# The printed sheets. Only <b> and </b> are markup.
homework-sheets-title = Searches, by hand
homework-key-title = Searches, answers
homework-sheet-heading = { $student }: { $search } by hand
homework-key-heading = { $student }: { $search } answers
homework-table-heading = { $student }: { $search }
homework-qr-label = Do it on a screen
homework-qr-caption = Or do it on your phone
homework-graph-ends = Search from <b>{ $start }</b> to the goal, <b>{ $goal }</b>. An edge costs its number, either way.
homework-graph-order = Try a node's neighbours in <b>alphabetical order</b>.
homework-maze-ends = A cell is written <b>row,column</b>. Search from the robot at <b>{ $start }</b> to the hostage at <b>{ $hostage }</b>.
homework-maze-order = Try a cell's neighbours in this order: <b>{ $ways }</b>.
homework-sheet-mud-cost = A step costs 1, or <b>{ $mud }</b> into mud.
homework-spare-rows = You may not need every row of the table.
# $steps, $cost and $visited are blanks to fill in, so the words must suit any number.
homework-questions = { $subject ->
    [maze] The route has { $steps } steps and costs { $cost }. The search visited { $visited } cells.
   *[graph] The route has { $steps } steps and costs { $cost }. The search visited { $visited } nodes.
}
homework-route = The route: { $route }
