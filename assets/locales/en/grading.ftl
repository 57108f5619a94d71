### What `grade` saw of a program's run.

grading-cannot-start = { $program } cannot be run: { $why }
grading-not-copied = The submission cannot be copied: { $why }
# $status is the system's own text, such as "exit status: 1".
grading-crashed = The program failed, with { $status }
grading-timed-out = The program did not finish in { $seconds ->
    [one] { $seconds } second
   *[other] { $seconds } seconds
}, and was ended
grading-flooded = The program printed more than { $bytes } bytes, and was ended
grading-not-run = The program was not run here, since it had to be ended twice in a row

grading-ignored-input = { $subject ->
    [maze] It never read its standard input, which held the maze.
   *[graph] It never read its standard input, which held the graph.
}
grading-ignored-input-warning = { $subject ->
    [maze] The program never read its standard input, which held the maze.
   *[graph] The program never read its standard input, which held the graph.
}
grading-wrong-step = Step { $step }: { $why }
grading-wrong-step-on-line = Step { $step }, on line { $line }: { $why }
# $form says what such a line holds, with examples.
grading-not-a-node = { $subject ->
    [maze] Line { $line }, { $text }, is not read as a cell. A cell's line has just { $form }.
   *[graph] Line { $line }, { $text }, is not read as a node. A node's line has just { $form }.
}
grading-no-trace = The output has { $lack }.
grading-had-run-out = { $subject ->
    [maze] This maze has no route, and the search had rightly run out. Then print `no route`, and end with no error.
   *[graph] This graph has no route, and the search had rightly run out. Then print `no route`, and end with no error.
}
grading-had-listed = { $subject ->
    [maze] By then it had rightly listed { $nodes ->
        [one] { $nodes } cell
       *[other] { $nodes } cells
    }, up to { $last }.
   *[graph] By then it had rightly listed { $nodes ->
        [one] { $nodes } node
       *[other] { $nodes } nodes
    }, up to { $last }.
}
grading-had-listed-none = { $subject ->
    [maze] No cell had come from it by then.
   *[graph] No node had come from it by then.
}

grading-answer-form = An answer is a line such as `steps 4`, `cost 7`, `route` and then each place on it, or `no route`.
grading-not-an-answer = Line { $line }, { $text }, is not read as an answer. { grading-answer-form }
grading-lacks-answer = The order of work is right, but there is no answer.
grading-wrong-answer = The answer on line { $line } is wrong.

# Each names a kind of mistake, as a heading.
grading-kind-unreadable = Output that cannot be read
grading-kind-cannot-run = A program that cannot be run
grading-kind-not-run = Not run
grading-kind-no-answer = No answer
grading-kind-trouble = { $trouble ->
    [early-error] An error before the search begins
    [crash] A crash
    [timeout] No end within the time
   *[flood] Endless output
}
grading-kind-trouble-without-route = { grading-kind-trouble } where there is no route
grading-kind-trouble-on-large = { $subject ->
    [maze] { grading-kind-trouble } on the large maze
   *[graph] { grading-kind-trouble } on the large graph
}
