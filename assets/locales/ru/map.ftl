### Model-translated.

map-campaign = Кампания
map-play = Играть
map-previous-world = Предыдущий мир
map-next-world = Следующий мир
map-file-has-error = В файле ошибка
map-rescued = спасено
map-won-of-all = { $won } из { $all }
map-level = { $level }, { $note }
map-world = { $world }, спасено { $won } из { $all }
