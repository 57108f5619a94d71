### What `grade` prints. $searches are names that are typed, such as "dfs or stack".

cli-grade-illegal = Not legal as { $searches }.
cli-grade-illegal-on-case = { $subject ->
    [graph] Not legal as { $searches } on graph { $number } of { $all }, "{ $title }".
   *[maze] Not legal as { $searches } on maze { $number } of { $all }, "{ $title }".
}
cli-grade-score = { $subject ->
    [graph] { $all ->
        [one] It passes { $score } of { $all } graph (--seed { $seed }).
       *[other] It passes { $score } of { $all } graphs (--seed { $seed }).
    }
   *[maze] { $all ->
        [one] It passes { $score } of { $all } maze (--seed { $seed }).
       *[other] It passes { $score } of { $all } mazes (--seed { $seed }).
    }
}
cli-grade-watch = To watch it: { $command }
cli-grade-drawing-key = On the right are your steps: X is the wrong one, and ? was legal.
cli-grade-legal = Legal as { $searches }.
cli-grade-legal-on-all = { $subject ->
    [graph] { $all ->
        [one] Legal as { $searches } on all { $all } graph (--seed { $seed }).
       *[other] Legal as { $searches } on all { $all } graphs (--seed { $seed }).
    }
   *[maze] { $all ->
        [one] Legal as { $searches } on all { $all } maze (--seed { $seed }).
       *[other] Legal as { $searches } on all { $all } mazes (--seed { $seed }).
    }
}
cli-grade-answer-right = The answer is right.
cli-grade-answers-right = Every answer is right.
cli-grade-unanswered = On { $cases } it gave no answer, so only its order of work was judged. --answer requires one.
cli-grade-try-graphs = Some bugs, such as stopping on sight, show only on graphs. See --graphs.
cli-grade-errors = The program's standard error:
cli-grade-errors-on-case = The program's standard error, on "{ $title }":
# It stands where a file's name would.
cli-grade-output-name = the output of { $program }

cli-grade-nobody-scored = nobody scored, so check COMMAND. It runs in a folder with only the student's files. For { $student }:
cli-grade-marked = { $students ->
    [one] Marked { $students } student, { $faultless } with full marks. Open class.html and marks.csv in { $folder }.
   *[other] Marked { $students } students, { $faultless } with full marks. Open class.html and marks.csv in { $folder }.
}

cli-grade-student-name = "{ $student }"
cli-grade-codes-lacking = { $students ->
    [one] there is no whole code from { $students } student: { $names }
   *[other] there is no whole code from { $students } students: { $names }
}
cli-grade-code-for-other = this code is for other homework, and is left out
cli-grade-code-damaged = this code is cut off or mistyped, and is left out
cli-grade-code-newer = this code is from a newer Maze Rescue, or is mistyped, and is left out
cli-grade-code-repeated = "{ $student }" has an earlier code too, and this one counts
cli-grade-students-code-damaged = this code of "{ $student }" is cut off or mistyped; ask for it again
# The heading of a fault on a student's page, and the sentence under it.
cli-grade-no-code = No code
cli-grade-no-code-why = No code was handed in.
cli-grade-damaged-code = A damaged code
cli-grade-damaged-code-why = The code is cut off or mistyped. Hand it in again.
