### A class list, and why it cannot be read or its homework cannot be made.

homework-one-student = 1 student ("{ $name }")
homework-students = { $students } students ("{ $first }" to "{ $last }")

# $generator is the value of --kind.
homework-mazes-all-taken = none of { $tries ->
    [one] { $tries } { $generator } maze
   *[other] { $tries } { $generator } mazes
} of { $size } is as asked, unlike the others and as much work; try a larger --size, or --uneven
homework-routes-too-short = none of { $tries ->
    [one] { $tries } { $generator } maze
   *[other] { $tries } { $generator } mazes
} of { $size } has a route of { $least ->
    [one] { $least } step
   *[other] { $least } steps
}, and the longest had { $longest }; try a larger --size, or --kind backtracker
homework-searches-agree = none of { $tries ->
    [one] { $tries } { $generator } maze
   *[other] { $tries } { $generator } mazes
} of { $size } makes that point; try a larger --size, or a --kind with loops: scatter, braid, rooms or caves
homework-no-graph-found = none of { $tries ->
    [one] { $tries } graph
   *[other] { $tries } graphs
} is as asked, unlike the others and as much work; try more --nodes, or --uneven
homework-maze-too-large = a step table has at most { $most } steps, and a maze of { $size } needs more; try a smaller --size
homework-too-many-steps = a step table has at most { $most } steps; try a smaller --min-steps
homework-table-too-long = { $why }; try a smaller --size
homework-no-route = a maze has no route

homework-list-office-file = this is a workbook or a document; save the list as CSV
homework-list-rtf-file = this is rich text; save the list as plain text
homework-list-not-utf8 = line { $line } is not UTF-8 text; save the list as UTF-8
homework-list-no-students = there are no students
homework-list-too-many-students = a class has at most { $most } students
homework-list-name-too-long = name { $place } is over { $most } letters long
homework-list-unknown-column = no column is headed `{ $wanted }`; give --name-column a number from 1
homework-list-unknown-heading = no column is headed `{ $wanted }`; give --name-column a number from 1, or one of { $headings }
homework-list-unclear-column = cannot tell which column has the names; give --name-column one or more of { $headings }
homework-list-no-heading = line { $line } has { $columns } columns, and no heading says which has the names; give --name-column its heading or, if the list has no headings, its number, such as 1 or 1,2
homework-list-too-many-columns = line { $line } has more columns than the heading; put a name with a comma in quotes
homework-list-no-name = line { $line } has no name; add one, or remove the line
homework-list-name-is-number = line { $line } has a number for a name; pick a column with --name-column
homework-list-name-has-number = line { $line } has a number, which may be an id or a mark; remove it, or give --name-column 1 to print it
homework-list-name-has-email = line { $line } has an e-mail address, which would be printed; remove it, or pick a column with --name-column
homework-list-unclosed-quote = line { $line } has a name that runs on to the next line; close its quotes
