### The commands that open a window.

cli-new-deck = Wrote { $name }. Edit it while `maze-rescue talk { $name }` shows it.
