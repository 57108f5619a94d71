### The controls and notices that every screen has.

key-up = Move up
key-left = Move left
key-down = Move down
key-right = Move right
key-pause = Play or pause
key-slower = Slower
key-faster = Faster
key-paint = Paint walls or mud
key-edit = Edit the level
key-zoom-in = Zoom in
key-zoom-out = Zoom out
key-fit = Fit the maze
key-theme = Theme
key-space = Space
key-wheel = Wheel

ui-pause = Pause
ui-play = Play
ui-paint-walls = Paint: walls
ui-paint-mud = Paint: mud
ui-full-screen = Full screen
ui-copy-link = Copy a share link
# It follows the key cap "Wheel". $ctrl is "Ctrl+" or "Cmd+".
ui-wheel-tip = zooms; the middle button or { $ctrl }arrows pans
ui-open-link = Open { $address }
ui-title-by-author = { $title }, by { $author }

ui-last-good = This is the last good version. Fix the file and save it.
ui-last-good-but-unclear = This is the last good version. Fix the file, or open it again to say what is meant.
ui-partly-read = This is all that could be read. The file stays as it is until you save.
ui-not-read = None of it could be read. The file stays as it is until you save.
ui-no-full-screen = This browser has no full screen for a page.
