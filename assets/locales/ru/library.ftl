### Model-translated.

library-broken-manifest = в pack.toml есть ошибка
library-ambiguous = неясно, как читать этот файл; откройте его, уточните, что имеется в виду, и сохраните из редактора
library-would-lose = в файле .maze не сохранится: { $loss }
library-name-taken = уровень с таким именем уже есть
library-empty-name = в имени нужна хотя бы одна буква или цифра
library-not-own = это не ваш файл
library-manifest-not-text = ожидается текст в кавычках
library-manifest-not-names = ожидается список имён, например ["first.maze", "second.maze"]

library-copy-title = { $title } (копия)
library-before-update = { $title } (до обновления)

library-backup-too-large = резервная копия вмещает не больше 256 МиБ
library-backup-unreadable-part = не удаётся прочитать { $name }: { $why }
library-backup-unreadable = не удаётся прочитать файл: { $why }
library-backup-damaged = файл обрезан, повреждён или не является резервной копией ({ $why })
library-backup-newer = копия создана в более новой версии игры
library-backup-damaged-part = в копии повреждён файл { $name }
library-backup-leads-outside = в копии указан файл вне наборов: { $name }

library-imported = Импортированы прогресс и { $files ->
    [one] { $files } новый файл
    [few] { $files } новых файла
   *[many] { $files } новых файлов
}.
library-imported-with-drafts = Импортированы прогресс, { $files ->
    [one] { $files } новый файл
    [few] { $files } новых файла
   *[many] { $files } новых файлов
} и { $drafts ->
    [one] { $drafts } черновик
    [few] { $drafts } черновика
   *[many] { $drafts } черновиков
}.
library-import-kept = Эти настройки остались прежними: { $settings }.
library-setting = { $key ->
    [theme] тема
    [volume] звуки
    [music] музыка
    [reduced-motion] «Меньше анимации»
    [fog] туман
    [text-size] размер текста
    [language] язык
    [site] адрес для ссылок
    [keys] клавиши
   *[other] { $key }
}

library-save-unreadable = Не удаётся ни прочитать, ни сохранить прогресс: { $why }.
library-save-newer = Ваш прогресс сохранён более новой версией игры. Он перенесён в файл { $path }.
library-save-damaged = Сохранённый прогресс повреждён. Он перенесён в файл { $path }.
library-not-saved = Прогресс и настройки не сохранены: { $why }.
