### The desktop's window: its clipboard and links, and why it cannot open.

app-only-maze-opened = Only its maze was opened: { $why }
app-no-clipboard = Nothing was copied: the clipboard cannot be reached.
app-nothing-to-paste = There is no text to paste.
app-link-not-opened = The link cannot be opened: { $why }

# When the window cannot open. $why is one of the last three messages.
app-error = error: { $why }
app-cannot-start = The game cannot start: { $why }
app-commands-need-no-window = `solve`, `check` and `render` need no window: see `maze-rescue --help`.
app-no-library = a desktop library is missing. On Debian or Ubuntu, install libxkbcommon-x11-0, libxcursor1 and libxi6.
app-no-display = there is no display to open a window on. Run this from a desktop, or set DISPLAY or WAYLAND_DISPLAY.
app-no-graphics = no usable graphics were found. Install or update your graphics driver; on Linux, Mesa's Vulkan drivers (mesa-vulkan-drivers) work even without a GPU.
