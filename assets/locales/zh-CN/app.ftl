### Model-translated.

app-only-maze-opened = 只打开了其中的迷宫：{ $why }
app-no-clipboard = 未能复制：无法访问剪贴板。
app-nothing-to-paste = 没有可粘贴的文本。
app-link-not-opened = 无法打开链接：{ $why }

app-error = 错误：{ $why }
app-cannot-start = 游戏无法启动：{ $why }
app-commands-need-no-window = `solve`、`check` 和 `render` 不需要窗口：参见 `maze-rescue --help`。
app-no-library = 缺少桌面库。在 Debian 或 Ubuntu 上，请安装 libxkbcommon-x11-0、libxcursor1 和 libxi6。
app-no-display = 没有可以打开窗口的显示器。请在桌面环境中运行，或设置 DISPLAY 或 WAYLAND_DISPLAY。
app-no-graphics = 未找到可用的图形设备。请安装或更新显卡驱动；在 Linux 上，Mesa 的 Vulkan 驱动（mesa-vulkan-drivers）没有 GPU 也能用。
