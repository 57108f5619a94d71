### Model-translated.

ending-title = Конец
ending-heading = Все заложники свободны
ending-all-at-par = Все спасения — по эталону. Короче пути нет.
ending-thanks = Они не видели ни одной ловушки — и благодаря вам это не понадобилось.
ending-stars = ★ { $stars } из { $most }
ending-back = На карту
