### The campaign's map.

map-campaign = Campaign
map-play = Play
map-previous-world = Previous world
map-next-world = Next world
map-file-has-error = Its file has an error
# A counter's name, which is shown in capitals, and its value.
map-rescued = rescued
map-won-of-all = { $won } of { $all }
# For screen readers.
map-level = { $level }, { $note }
map-world = { $world }, { $won } of { $all } rescued
