### Model-translated.

pack-untitled = 未命名
pack-par = 最佳 { $par }
pack-unwinnable = 无法通关
pack-level-size = { $what }，{ $size }
pack-level-changed = { $what }，已改动
pack-level-best = { $what }，纪录 { $best }

pack-no-links = 它是符号链接，关卡包里不能有符号链接
pack-manifest-case = 文件名全部小写时才会被读取
pack-manifest-too-large = 它最多 256 KiB
pack-no-such-folder = 没有这个文件夹
pack-unused-skin-file = 皮肤里没有叫这个名字的文件，所以不会用到它
pack-nothing-named = 这个文件夹里没有 `{ $name }`
pack-unknown-key = 未知的键 `{ $key }`；可用的键有 { $keys }
pack-no-levels = 这个文件夹里没有关卡或演示文稿
pack-not-levels = 未当作关卡读取：{ $names }
pack-left-out = 它无法直接打开，所以没有打包；请在编辑器里把它存为 .maze 文件
pack-skin-left-behind = 它的皮肤在外层的关卡包里，不会一起带上

pack-translation-stale = 没有文字与这个 `from` 相符，所以这条译文不会用到
pack-translation-repeated = 前面已经有相同的 `from`
