### Model-translated.

editor-name = Редактор

editor-key-brush = Кисть
editor-key-line = Линия
editor-key-rectangle = Рамка
editor-key-fill = Заливка
editor-key-picker = Пипетка
editor-key-select = Выделение
editor-key-try = Играть
editor-key-solution = Показать решение
editor-key-mode = Режим
editor-key-details = Свойства уровня
editor-key-resize = Размер
editor-key-generate = Генератор
editor-key-mirror = Отразить
editor-key-flip = Перевернуть
editor-key-rotate = Повернуть
editor-key-harder = Усложнить
editor-key-spare = Что здесь лишнее?
editor-key-tiles = Свои плитки
editor-key-new = Новый уровень
editor-key-load = Перечитать файл

editor-not-saved-yet = Не сохранён
editor-in-hand = { $tool }: { $brush }
editor-row-col = стр,стб
editor-mode = Режим: { $mode }
editor-watch-failure = Показать провал
editor-download = Скачать
editor-open-file = Открыть файл
editor-copy-text = Копировать текстом
editor-copy-selection = Копировать область
editor-paste = Вставить лабиринт
editor-clear-selection = Очистить область

editor-wall = Стена
editor-hostage = Заложник
editor-player = Игрок
editor-start = Общий старт

editor-maze-copied = Лабиринт скопирован как текст.
editor-selection-copied = Область скопирована как текст.
editor-too-large = Это не поместится в лабиринт.
editor-cannot-turn = После поворота область не поместится.
editor-size-limit = Сторона лабиринта — от 1 до 4 096 клеток.
editor-hostage-first = Сначала поставьте заложника.

editor-seeking-harder = Ищем вариант потруднее…
editor-stop = Стоп ({ $percent }%)
editor-spare-count = Лишних: { $cells }
editor-made-harder = { $summary } «Отменить» вернёт ваш вариант.

editor-header-mistake = В строке «{ $line }»: { $mistake }
editor-use-line = Взять «{ $line }»
editor-remove-line = Удалить
editor-mend-header = Сначала исправьте строку в заголовке.
editor-tile-mistake = { $mistake }.

editor-verdict = вердикт
editor-checking = Проверка…
editor-solver-at-work = Решатель работает.
editor-no-verdict = Нет вердикта
editor-no-hostage = Нет заложника
editor-place-one = Возьмите его из палитры.
editor-no-route = Пути нет
editor-cannot-reach = Спасателю не дойти до заложника.
editor-only-in-escort = Остальное оживает в режиме «Эскорт».
editor-won-by-waiting = Можно выждать
editor-put-a-trap = Поставьте ловушку на пути спасателя.
editor-winnable = Есть эталон: { $par }
editor-saves-par = При сохранении эталон запишется в файл.
editor-best = Макс.: { count-steps }
editor-greedy-is-best = Столько же выйдет, если ставить каждую стену жадно.
editor-greedy-falls-short = Если ставить каждую стену жадно, выйдет меньше.
editor-unwinnable = Непроходим
editor-nothing-wins = Никакие ходы не ведут к победе.
editor-at-best = Лучший исход: { $ending }.
editor-unknown = Неизвестно
editor-too-many-states = Состояний больше, чем перебирает решатель. Эталон при сохранении не изменится.
