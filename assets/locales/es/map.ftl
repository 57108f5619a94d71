### Model-translated.

map-campaign = Campaña
map-play = Jugar
map-previous-world = Mundo anterior
map-next-world = Mundo siguiente
map-file-has-error = Su archivo tiene un error
map-rescued = rescates
map-won-of-all = { $won } de { $all }
map-level = { $level }, { $note }
map-world = { $world }, { $won } de { $all } rescates
