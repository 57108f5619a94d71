### Model-translated.

page-loading = Загрузка… { $percent } %
page-starting = Запуск…
page-download = Загрузка
page-reload = Обновить
page-licences = Лицензии
page-no-webgl = Для Maze Rescue нужен WebGL2, но в этом браузере его нет или он выключен. Включите аппаратное ускорение или откройте игру в свежем Firefox, Chrome или Safari.
page-no-download = Не удалось загрузить игру. Проверьте соединение и обновите страницу.
page-context-lost = Браузер отключил графику игры. Обновите страницу, чтобы продолжить.
page-graphics-failed = Сбой графики. Обновите страницу, чтобы продолжить.
page-crashed = Игра остановилась. Обновите страницу, чтобы продолжить.

page-pick = Откройте лабиринт, набор, презентацию или резервную копию с этого устройства.
page-choose = Выбрать файл
page-close = Закрыть
page-too-large = { $name } больше 1 ГиБ: такие файлы не открываются.
page-unreadable = { $name } не удаётся прочитать как файл.
page-paste-here = Вставьте сюда:
page-not-copied = Браузер не дал скопировать текст. Скопируйте его отсюда.
page-text-to-copy = Текст для копирования
page-field = Поле ввода

page-presenter = Окно докладчика
page-presenter-blocked = Браузер заблокировал окно докладчика. Разрешите этому сайту всплывающие окна и повторите.
page-waiting = Ждём доклада
page-this-slide = Этот слайд
page-next-slide = Следующий слайд
page-scenes = Сцены
