### What a file format cannot hold. In English each follows "cannot hold". Elsewhere it follows a colon.

format-loss-header = the header ({ $keys })
format-loss-unknown-keys = unknown keys ({ $keys })
# $key is as a file has it, such as title.
format-loss-unprintable = the unprintable characters in the { $key }
format-loss-player-start = the player's own start at { $cell }
format-loss-buried-hostage = the hostage on a wall at { $cell }
format-loss-marks = starts or hostages; read it with { $flags }
format-loss-no-hostage = a maze with no hostage; reading it may place one
format-loss-tile-under-mark = the `{ $letter }` under the { $mark ->
    [start] start
   *[hostage] hostage
} at { $cell }, which becomes floor
format-loss-hostage-under-start = the hostage under the start at { $cell }
format-loss-traps = traps, which become floor
format-loss-crates = crates, which become walls
format-loss-plates = plates, which become floor
format-loss-gates = gates, which become walls where they start closed
format-loss-mud = mud, which becomes floor
format-loss-own-tiles = the level's own tiles, which become floor
format-loss-guard = the guard, who becomes floor
