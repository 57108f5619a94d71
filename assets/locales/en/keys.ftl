### The settings' page of keys.

keys-title = Keys
keys-how = Choose a command, then press its new key.
keys-press = Press a letter, a sign or Space.
keys-reset = Reset all keys
# $ctrl is "Ctrl+" or "Cmd+".
keys-fixed = Arrows, digits and { $ctrl }keys always work, and stay as they are.
keys-digits = The digits choose tiles and searches.
# $moved is a list of the next message.
keys-taken = That key was taken, so { $moved }.
keys-moved = “{ $command }” is now { $key }
