### Packs: the cards of their levels, and what can be wrong with their files.

pack-untitled = Untitled
# On the card of a level. $what is "Par 8", or the name of a mode.
pack-par = Par { $par }
pack-unwinnable = Unwinnable
pack-level-size = { $what }, { $size }
pack-level-changed = { $what }, changed
pack-level-best = { $what }, best { $best }

pack-no-links = it is a symbolic link, which a pack may not hold
pack-manifest-case = it is read only if its name is in lower case
pack-manifest-too-large = it holds at most 256 KiB
pack-no-such-folder = there is no such folder
pack-unused-skin-file = a skin has no file of this name, so it is not used
pack-nothing-named = this folder has nothing named `{ $name }`
pack-unknown-key = unknown key `{ $key }`; the keys are { $keys }
pack-no-levels = there are no levels or decks in this folder
pack-not-levels = not read as levels: { $names }
pack-left-out = left out, since it does not open as it is; save it from the editor as a .maze file
pack-skin-left-behind = its skin lies in the pack around it, and is left behind

# In a file such as pack.es.toml, of a pack or a deck.
pack-translation-stale = no text matches this `from`, so its translation is not used
pack-translation-repeated = an earlier table has the same `from`
