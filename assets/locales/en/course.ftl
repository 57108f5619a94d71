### The list of a course's exercises.

course-keys = Course
course-empty = No scene of this deck has an `exercise`.
course-about = Pick what a search takes next, or make a maze or graph that fools it. { $done } of { $all } done.
course-previous = Previous
course-next = Next
course-tip-choose = choose
course-tip-begin = begin
course-as-talk = As a talk
course-copy-link = Copy a link
course-change-graph = Change a graph
course-draw-maze = Draw a maze
