### Model-translated.

key-up = Вверх
key-left = Влево
key-down = Вниз
key-right = Вправо
key-pause = Пуск или пауза
key-slower = Медленнее
key-faster = Быстрее
key-paint = Стены или грязь
key-edit = Править уровень
key-zoom-in = Крупнее
key-zoom-out = Мельче
key-fit = Показать всё
key-theme = Тема
key-space = Пробел
key-wheel = Колесо

ui-pause = Пауза
ui-play = Пуск
ui-paint-walls = Кисть: стены
ui-paint-mud = Кисть: грязь
ui-full-screen = Во весь экран
ui-copy-link = Копировать ссылку
ui-wheel-tip = масштаб; сдвиг — средняя кнопка или { $ctrl }стрелки
ui-open-link = Открыть { $address }
ui-title-by-author = { $title }, автор: { $author }

ui-last-good = Это последняя исправная версия. Исправьте файл и сохраните его.
ui-last-good-but-unclear = Это последняя исправная версия. Исправьте файл или откройте его снова и уточните, как его читать.
ui-partly-read = Это всё, что удалось прочитать. Файл не изменится, пока вы его не сохраните.
ui-not-read = Ничего не удалось прочитать. Файл не изменится, пока вы его не сохраните.
ui-no-full-screen = В этом браузере страницу нельзя развернуть на весь экран.
