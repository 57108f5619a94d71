### Model-translated.

open-title = Открыть
open-up = Вверх
open-home = Домой
open-downloads = Загрузки
open-my-packs = Мои наборы
open-type-path = Ввести путь
open-path = Путь
open-go = Перейти
open-empty = Здесь нет лабиринтов, наборов и презентаций.
open-previous = Назад
open-next = Далее
open-this-folder = Эта папка
open-nothing-at = По пути { $path } ничего нет.

open-error = Этот файл пока не открыть
open-error-mend = Исправить в редакторе
open-error-draw = Нарисовать новый
open-error-save = Исправьте и сохраните файл — он откроется здесь.
open-error-reopen = Исправьте его и откройте снова.

open-the-end = Финал
open-next-level = Дальше
open-next-round = Новый раунд
open-next-puzzle = Новая задача
open-to-editor = В редактор
open-to-talk = К докладу
open-done = Готово

open-back-to-editor = Назад в редактор
open-in-editor = Открыть в редакторе
