### Model-translated.

pack-untitled = Без названия
pack-par = Эталон { $par }
pack-unwinnable = Непроходим
pack-level-size = { $what }, { $size }
pack-level-changed = { $what }, изменён
pack-level-best = { $what }, рекорд { $best }

pack-no-links = это символическая ссылка, а в наборе их быть не может
pack-manifest-case = он читается, только если его имя написано строчными буквами
pack-manifest-too-large = он может занимать не больше 256 КиБ
pack-no-such-folder = такой папки нет
pack-unused-skin-file = в скине не бывает файла с таким именем, поэтому он не используется
pack-nothing-named = в этой папке нет ничего с именем `{ $name }`
pack-unknown-key = неизвестный ключ `{ $key }`; есть ключи { $keys }
pack-no-levels = в этой папке нет ни уровней, ни презентаций
pack-not-levels = не прочитаны как уровни: { $names }
pack-left-out = пропущен, так как не открывается в таком виде; сохраните его из редактора как файл .maze
pack-skin-left-behind = его скин лежит во внешнем наборе и не будет включён

pack-translation-stale = ни один текст не совпадает с этим `from`, поэтому его перевод не используется
pack-translation-repeated = такой же `from` уже есть выше
