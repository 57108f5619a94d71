### Model-translated.

editor-done = Готово
editor-field-name = Имя

editor-details = Свойства
editor-field-title = Название
editor-field-author = Автор
editor-field-id = Id (хранит прогресс при переименовании файла)
editor-field-breaches = Проломы (в Гонке)
editor-field-walls = Стены (в Крюке)
editor-field-mud = Стоимость грязи (от 2 до 99, иначе 5)

editor-resize = Размер: { $size }
editor-edge = { $edge ->
    [up] Сверху
    [down] Снизу
    [left] Слева
   *[right] Справа
}
editor-generate = Начать с генератора
editor-with-mud = С грязью

editor-make-tile = Создать
editor-change-tile = Изменить
editor-too-many-tiles = Своих плиток в уровне может быть не больше { $most }.
editor-tile-sheet = Своя плитка
editor-tile-blocks = Преграда
editor-tile-one-way = Только
editor-tile-becomes = Затем
editor-tile-portal = Портал
editor-tile-way = { $way ->
    [up] Вверх
    [down] Вниз
    [left] Влево
   *[right] Вправо
}
editor-tile-nothing = Без изменений
editor-tile-pair = Два конца
editor-delete-tile = Удалить
editor-all-tiles = Все плитки

editor-save = Сохранить
editor-save-as = Сохранить как
editor-saved-in = Файл .maze сохранится в { $folder }
editor-name-missing = Введите имя файла.
editor-name-has-slash = В имени не бывает косой черты.
editor-name-hidden = Имя, которое начинается с ., # или ~, не попадёт в списки. Выберите другое.
editor-name-unlisted = Уровень из этой папки не попадёт в списки. Выберите другое имя.
editor-ask-replace = Заменить файл?
editor-file-differs = В файле { $name } на диске не то, что вы сейчас правите.
editor-another-name = Другое имя
editor-replace = Заменить
editor-ask-save = Сохранить изменения?
editor-has-changes = В уровне есть несохранённые изменения.
editor-discard = Сбросить
editor-keep-editing = Остаться
editor-saved = Сохранено: { $path }
editor-save-failed = Файл { $name } не сохранён: { $why }. Ваша работа на месте; попробуйте «Сохранить как».
editor-not-utf8 = Файл { $name } не в UTF-8, поэтому заменять его нельзя. Выберите другое имя.
editor-cannot-hold = { $more ->
    [0] В файле .maze не сохранится: { $loss }.
   *[other] В файле .maze не сохранится: { $loss } и ещё { $more }.
}

editor-changed-on-disk = Файл на диске изменился после открытия.
editor-load-it = Загрузить
editor-recovered = Несохранённая работа восстановлена. «Отменить» вернёт то, что было до неё.
editor-no-draft = Не удаётся уберечь несохранённую работу от сбоя: { $why }.
