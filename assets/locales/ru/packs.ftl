### Model-translated.

packs-title = Лабиринты
packs-folder = Ваши наборы лежат в { $folder }
packs-open = Открыть
packs-new-pack = Новый набор
packs-new-level = Создать
packs-mazes = { $mazes ->
    [one] { $mazes } уровень
    [few] { $mazes } уровня
   *[many] { $mazes } уровней
}
packs-by = автор: { $author }
packs-passed-over = Не считаются уровнями: { $files }
packs-error-in-file = { $file }: { $error }
packs-error-in-file-line = { $file }, строка { $line }: { $error }
packs-none-in = В { $name } нет уровней.
packs-no-levels = Уровней нет
packs-no-levels-yet = Уровней пока нет. Добавьте или нарисуйте.
packs-to-levels = К уровням
packs-previous = Назад
packs-next = Далее
packs-page = { $page } из { $pages }
packs-tip-choose = выбор
packs-tip-play = играть

packs-add-level = Добавить
packs-about = О наборе
packs-save-zip = Сохранить .zip
packs-copy-link = Копировать ссылку
packs-duplicate-pack = Дублировать набор
packs-start-skin = Создать скин
packs-delete-pack = Удалить набор
packs-empty-bin = Очистить корзину
packs-bring-back = Вернуть «{ $name }»
packs-keep = Оставить набор
packs-update = Обновить набор
packs-keep-both = Оставить оба
packs-replace = Заменить мой

packs-edit = Править
packs-rename-level = Имя
packs-duplicate = Дублировать
packs-earlier = Раньше
packs-later = Позже
packs-delete = Удалить
packs-unclear = Откройте и укажите, как его читать.
packs-error-in-line = Строка { $line }: { $error }
packs-opens-in-editor = Откроется в редакторе

packs-rename = Переименовать
packs-field-name = Имя
packs-about-pack = Об этом наборе
packs-field-title = Название
packs-field-author = Автор
packs-field-description = Описание
packs-make = Создать
packs-save = Сохранить
packs-ask-empty-bin = Очистить корзину?
packs-gone-for-good = Все удалённые уровни и наборы пропадут навсегда.
packs-empty-it = Очистить
packs-draw = Нарисовать новый
packs-choose-file = Выбрать файл
packs-paste = Вставить лабиринт или ссылку
packs-drop = Или перетащите файл в это окно.

packs-not-added = Ничего не добавлено: { $why }.
packs-not-done = Не получилось: { $why }.
packs-not-copied = Ничего не скопировано: { $why }.
packs-skin-started = Меняйте файлы в { $folder } — результат будет виден здесь.
packs-kept = Набор «{ $title }» сохранён в разделе «Лабиринты».
packs-updated = Набор «{ $title }» обновлён. Прежний лежит в корзине.
packs-deleted = «{ $name }» теперь в корзине. Вернуть: { $ctrl }Z.
packs-left-out-notes = Не включены заметки и комментарии презентаций.
packs-left-out = Не включено, так как не относится к набору: { $files }.
packs-left-out-and-more = Не включено, так как не относится к набору: { $files } и ещё { $more }.
packs-zip-saved = { $files ->
    [one] { $files } файл
    [few] { $files } файла
   *[many] { $files } файлов
}. { $news }
packs-unwinnable = В наборе есть непроходимый уровень «{ $name }».
