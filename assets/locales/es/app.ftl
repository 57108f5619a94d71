### Model-translated.

app-only-maze-opened = Solo se abrió su laberinto: { $why }
app-no-clipboard = No se copió nada: no hay acceso al portapapeles.
app-nothing-to-paste = No hay texto que pegar.
app-link-not-opened = No se puede abrir el enlace: { $why }

app-error = error: { $why }
app-cannot-start = El juego no puede iniciarse: { $why }
app-commands-need-no-window = `solve`, `check` y `render` no necesitan ventana: consulta `maze-rescue --help`.
app-no-library = falta una biblioteca de escritorio. En Debian o Ubuntu, instala libxkbcommon-x11-0, libxcursor1 y libxi6.
app-no-display = no hay pantalla en la que abrir una ventana. Ejecútalo desde un escritorio, o define DISPLAY o WAYLAND_DISPLAY.
app-no-graphics = no se encontraron gráficos utilizables. Instala o actualiza tu controlador gráfico; en Linux, los controladores Vulkan de Mesa (mesa-vulkan-drivers) funcionan incluso sin GPU.
