### Model-translated.

map-campaign = 战役
map-play = 开始
map-previous-world = 上一个世界
map-next-world = 下一个世界
map-file-has-error = 文件有错误
map-rescued = 已救出
map-won-of-all = { $won } / { $all }
map-level = { $level }，{ $note }
map-world = { $world }，已救出 { $won } 个，共 { $all } 个
