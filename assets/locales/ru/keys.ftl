### Model-translated.

keys-title = Клавиши
keys-how = Выберите команду и нажмите новую клавишу.
keys-press = Нажмите букву, знак или пробел.
keys-reset = Сбросить все
keys-fixed = Стрелки, цифры и { $ctrl }клавиши работают всегда и не меняются.
keys-digits = Цифрами выбирают плитки и алгоритмы поиска.
keys-taken = Эта клавиша была занята, поэтому { $moved }.
keys-moved = «{ $command }» теперь на { $key }
