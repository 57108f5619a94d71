### Model-translated.

cli-new-deck = 已写入 { $name }。用 `maze-rescue talk { $name }` 显示它，就可以边看边改。
