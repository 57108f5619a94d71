### A program's output in which no line is a cell or a node. $subject is `maze` or `graph`.

# $lack is trace-file-empty or trace-file-other-lines, and then trace-file-expected.
trace-file-found = found { $lack }
# These two also follow "The output has".
trace-file-empty = no { $subject ->
    [graph] node
   *[maze] cell
}, and nothing else
trace-file-other-lines = no { $subject ->
    [graph] node
   *[maze] cell
}, but lines such as { $line }
# $form is one of the two messages below.
trace-file-expected = expected a line for each { $subject ->
    [graph] node
   *[maze] cell
} that the search takes, with just { $form }
trace-file-name = its name: { $example }
trace-file-row-and-column = its row and column: `1 2`, `1,2`, `(1, 2)` or `[1, 2]`
