### Model-translated.

talk-keys = Доклад
talk-blank-screen = Погасить экран
talk-jump = Перейти к сцене
talk-freeze = Стоп или дальше
talk-step-back = Шаг назад
talk-step-on = Шаг вперёд
talk-rewind = В начало
talk-play-level = Сыграть уровень
talk-pointer = Указка

talk-next = Далее
talk-play = Играть
talk-presenter-view = Окно докладчика
talk-show-slide = Показать слайд
talk-reset-scene = Сбросить сцену
talk-link = Ссылка на доклад
talk-link-with-notes = Ссылка с заметками
talk-end = Закончить доклад
talk-as-course = Как курс
talk-scenes = Сцены

talk-now = Сейчас
talk-now-blank = Сейчас: экран погашен
talk-next-slide = Затем
talk-last-slide = Это последний слайд
talk-blank = Погасить
talk-reset-clock = Сброс часов
talk-click-a-scene = Выберите сцену в этом списке.
talk-how-to-end = Чтобы закончить доклад, нажмите { $key }.
