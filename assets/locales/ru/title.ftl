### Model-translated.

title-motto = Он ходит кратчайшим путём. Это ваш шанс.
title-continue = Продолжить
title-play = Играть
title-daily-detour = Крюк дня
title-world-map = Карта мира
title-world-map-about = Сделайте безопасный путь кратчайшим
title-stars-won = У вас уже { $stars ->
    [one] { $stars } звезда
    [few] { $stars } звезды
   *[many] { $stars } звёзд
}
title-endless-escort = Бесконечный эскорт
title-endless-escort-about = Решаемые задачи, от лёгких до адских
title-sandbox = Песочница
title-sandbox-about = Рисуйте стены, а он найдёт новый путь
title-mazes = Лабиринты
title-editor = Редактор
title-compare = Сравнить
title-learn = Ищите сами
title-talk = Доклад
title-race = Гонка
title-settings = Настройки
title-open-file = Открыть файл
title-quit = Выйти

title-detour-new = { $date }: удлините путь
title-detour-streak = Продлите серию: { $streak } дн.
title-escort-new = { $weekday }. К воскресенью всё сложнее
title-escort-streak = { $weekday }. Продлите серию: { $streak } дн.
title-daily-won = { $stars } сегодня · серия { $streak }

title-daily-escort = Эскорт дня
title-grade = { $grade ->
    [easy] Легко
    [medium] Средне
    [hard] Трудно
   *[fiendish] Адски
}
title-puzzle-number = Задача { $number }

title-race-rules = Каждый ход двигаетесь вы оба. Можно проломить несколько стен, но проломами воспользуется и спасатель.
title-race-endless = Без конца
title-race-endless-about = Каждый раунд труднее прошлого
title-race-record = Ваш рекорд: { $rounds ->
    [one] { $rounds } раунд
    [few] { $rounds } раунда
   *[many] { $rounds } раундов
}
title-race-daily = Гонка дня
title-race-daily-about = Лабиринт дня, один на всех
title-race-daily-won = Сегодня победа за { $turns ->
    [one] { $turns } ход
    [few] { $turns } хода
   *[many] { $turns } ходов
}
title-fog = Туман
title-on = Вкл.
title-off = Выкл.

title-theme-name = { $theme ->
    [dark] тёмная
    [light] светлая
   *[projector] проектор
}
title-reduced-motion = Меньше анимации
title-keys = Клавиши
title-sounds = Звуки
title-music = Музыка
title-quieter = { $dial }: тише
title-louder = { $dial }: громче
title-no-sound = В этой сборке нет звука: см. раздел руководства об установке.

title-backups = Прогресс и уровни одним файлом — для другого устройства или браузера.
title-backups-web = Браузер может стереть свои данные. Экспортируйте прогресс и уровни, чтобы их сохранить.
title-export = Экспорт
title-not-exported = Экспорт не удался: { $why }.
title-import = Импорт
title-import-how = Введите путь к резервной копии или перетащите её в это окно. Её победы и уровни добавятся к вашим.
title-backup-field = Копия

title-site = Адрес для ссылок
title-site-how = Адрес игры в интернете. С ним ссылка откроется в любом браузере; без него игра копирует код.
title-site-field = Адрес
title-site-set = Задать
title-site-has-space = В адресе не бывает пробелов.
title-site-not-http = Адрес начинается с https:// или http://.

title-language = Язык
title-language-of-system = Как в системе
title-model-translated = Все языки, кроме английского, переведены моделью. Будем рады исправлениям.
title-text-size = Текст: { $percent } %
