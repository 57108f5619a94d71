### Model-translated.

course-keys = Курс
course-empty = Ни в одной сцене этой презентации нет `exercise`.
course-about = Выбирайте следующий шаг поиска или постройте лабиринт или граф, который его обманет. Решено { $done } из { $all }.
course-previous = Назад
course-next = Дальше
course-tip-choose = выбрать
course-tip-begin = начать
course-as-talk = Как доклад
course-copy-link = Ссылка
course-change-graph = Измените граф
course-draw-maze = Свой лабиринт
