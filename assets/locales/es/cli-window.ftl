### Model-translated.

cli-new-deck = Se ha escrito { $name }. Edítalo mientras `maze-rescue talk { $name }` lo muestra.
