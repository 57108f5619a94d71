### Model-translated.

cli-new-deck = Записан файл { $name }. Правьте его, пока `maze-rescue talk { $name }` его показывает.
