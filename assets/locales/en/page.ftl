### The web page's own words. Its script reads these, so each is one line, with no selector.

page-loading = Loading… { $percent }%
page-starting = Starting…
page-download = Download
page-reload = Reload
page-licences = Licences
page-no-webgl = Maze Rescue needs WebGL2, which this browser lacks or has turned off. Turn on hardware acceleration, or try a current Firefox, Chrome or Safari.
page-no-download = The game could not be downloaded. Check your connection, then reload.
page-context-lost = The browser took the game's graphics away. Reload to carry on.
page-graphics-failed = The game's graphics have failed. Reload to carry on.
page-crashed = The game has stopped. Reload to carry on.

page-pick = Open a maze, a pack, a deck or a backup from this device.
page-choose = Choose a file
page-close = Close
page-too-large = { $name } is larger than 1 GiB, the most that opens.
page-unreadable = { $name } cannot be read as a file.
page-paste-here = Paste here:
page-not-copied = Nothing was copied: the browser refused. You can copy it from here.
page-text-to-copy = Text to copy
page-field = Text field

page-presenter = Presenter's view
page-presenter-blocked = The browser blocked the presenter's view. Allow this site's pop-ups, and try again.
page-waiting = Waiting for the talk
page-this-slide = This slide
page-next-slide = The next slide
page-scenes = Scenes
