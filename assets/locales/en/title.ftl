### The title screen and its dialogs.

title-motto = It always takes the shortest way. Use that.
title-continue = Continue
title-play = Play
title-daily-detour = Daily Detour
title-world-map = World map
title-world-map-about = Make the safe way the shortest
title-stars-won = { $stars ->
    [one] { $stars } star
   *[other] { $stars } stars
} won so far
title-endless-escort = Endless Escort
title-endless-escort-about = Proven puzzles, from Easy to Fiendish
title-sandbox = Sandbox
title-sandbox-about = Paint walls, and watch it think again
title-mazes = Mazes
title-editor = Editor
title-compare = Compare
title-learn = Be the search
title-talk = Talk
title-race = Race
title-settings = Settings
title-open-file = Open a file
title-quit = Quit

# The line on a daily puzzle's button. Detour's is cut after 25 characters. $streak is in days.
title-detour-new = { $date }: the longest way
title-detour-streak = Keep your streak of { $streak }
title-escort-new = { $weekday }. It grows harder until Sunday
title-escort-streak = { $weekday }. Keep your streak of { $streak }
# $stars is a row of ★.
title-daily-won = { $stars } today · streak { $streak }

title-daily-escort = Daily Escort
title-grade = { $grade ->
    [easy] Easy
    [medium] Medium
    [hard] Hard
   *[fiendish] Fiendish
}
title-puzzle-number = Puzzle { $number }

title-race-rules = You both move each turn. You may break a few walls, but the rescuer can use the gaps too.
title-race-endless = Endless
title-race-endless-about = Each round is harder than the last
title-race-record = Your best: { $rounds ->
    [one] { $rounds } round
   *[other] { $rounds } rounds
}
title-race-daily = Daily
title-race-daily-about = Today's maze, the same for everyone
title-race-daily-won = Won today in { $turns ->
    [one] { $turns } turn
   *[other] { $turns } turns
}
title-fog = Fog
title-on = On
title-off = Off

title-theme-name = { $theme ->
    [dark] dark
    [light] light
   *[projector] projector
}
title-reduced-motion = Reduced motion
title-keys = Keys
title-sounds = Sounds
title-music = Music
# For screen readers. $dial is "Sounds" or "Music".
title-quieter = { $dial } quieter
title-louder = { $dial } louder
title-no-sound = This build has no sound: see the manual's page on installing.

title-backups = Your progress and levels, as one file for another device or the web.
title-backups-web = A browser may clear its storage. Export your progress and levels to keep them.
title-export = Export
title-not-exported = Nothing was exported: { $why }.
title-import = Import
title-import-how = Type the backup's path, or drop it on this window. Its wins and levels are added to those here.
title-backup-field = Backup

title-site = Address for links
title-site-how = Where the game is on the web. With it, a share link opens in any browser; without, the game copies a code.
title-site-field = Address
title-site-set = Set
title-site-has-space = An address has no spaces.
title-site-not-http = An address begins with https:// or http://.

title-language = Language
title-language-of-system = As the system has it
title-model-translated = Every language but English is model-translated. Corrections are welcome.
title-text-size = Text: { $percent }%
