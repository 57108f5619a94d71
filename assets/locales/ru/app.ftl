### Model-translated.

app-only-maze-opened = Открыт только лабиринт: { $why }
app-no-clipboard = Ничего не скопировано: буфер обмена недоступен.
app-nothing-to-paste = Нет текста для вставки.
app-link-not-opened = Не удаётся открыть ссылку: { $why }

app-error = ошибка: { $why }
app-cannot-start = Игра не может запуститься: { $why }
app-commands-need-no-window = Командам `solve`, `check` и `render` окно не нужно: см. `maze-rescue --help`.
app-no-library = не хватает системной библиотеки. В Debian или Ubuntu установите libxkbcommon-x11-0, libxcursor1 и libxi6.
app-no-display = нет дисплея, на котором можно открыть окно. Запустите игру с рабочего стола или задайте DISPLAY либо WAYLAND_DISPLAY.
app-no-graphics = не найдено подходящей графики. Установите или обновите видеодрайвер; в Linux драйверы Vulkan из Mesa (mesa-vulkan-drivers) работают даже без GPU.
