### Model-translated.

kit-sentence = { $clause }.

kit-pasted-text = вставленный текст
kit-not-opened = Ничего не открыто: { $why }
kit-skin-not-used = Скин не используется: { $why }
kit-not-imported = Файл { $file } не импортирован: { $why }.
kit-files-not-written = Не удалось записать { $files ->
    [one] { $files } файл
    [few] { $files } файла
   *[many] { $files } файлов
} ({ $why }).

kit-not-copied = Ничего не скопировано: { $why }
kit-link-copied = Ссылка скопирована. { $paste } откроет её и в игре на компьютере.
kit-code-copied = Скопировано. { $paste } откроет этот код в любом окне Maze Rescue.
kit-frame-copied = Код фрейма скопирован. Вставьте его в страницу или слайд.
kit-frame-needs-site = для фрейма нужен адрес сайта; укажите его в настройках или скопируйте фрейм на сайте
