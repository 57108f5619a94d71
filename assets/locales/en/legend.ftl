### The screen that asks how an unclear file is to be read.

legend-is-this-it = Is this your maze?
legend-which-one = Which one is your maze?
# $cause is a whole sentence that lacks its full stop.
legend-cause = { $cause }.
legend-quoted = “{ $words }”
legend-choose-roles = Choose each role
# These three follow a key cap.
legend-tip-choose = choose
legend-tip-open = open
legend-tip-role = role

legend-where-are-ends = Where are the start and the hostage?
legend-what-colours = What is each colour? Press a role again to take it away.
legend-what-symbols = What is each symbol? Press a role again to take it away.
legend-previous = Previous symbol
legend-next = Next symbol
legend-place = { $number } of { $total }
legend-space = space

# The roles. Their buttons have room for about eight letters.
legend-wall = Wall
legend-floor = Floor
legend-start = Start
legend-hostage = Hostage
legend-mud = Mud
# For screen readers.
legend-symbol-is = { $symbol } is { $role }

legend-copy = Copy for a terminal
legend-copied = The flags are copied, for the command line.
legend-edit = Edit
legend-open = Open

legend-error-in-line = Line { $line }: { $error }
legend-no-role-yet = a symbol here has no role yet
legend-pick-reading = Open, to pick a reading
legend-cannot-open = It cannot be opened yet
legend-click-start = Click the start
legend-click-hostage = Click the hostage
legend-reading = Reading…
legend-no-route = No route
