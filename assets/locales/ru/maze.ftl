### Model-translated.

maze-mode = { $mode ->
    [race] гонка
    [escort] эскорт
    [detour] крюк
   *[sandbox] песочница
}
maze-rescuer = { $who ->
    [dog] собака
   *[robot] робот
}
maze-mover = { $who ->
    [player] игрок
    [rescuer] спасатель
    [guard] стражник
   *[crate] ящик
}
maze-direction = { $way ->
    [right] вправо
    [down] вниз
    [left] влево
   *[up] вверх
}
maze-generator = { $kind ->
    [backtracker] с возвратом
    [prim] Прим
    [kruskal] Краскал
    [wilson] Уилсон
    [braid] петли
    [rooms] комнаты
    [caves] пещеры
   *[scatter] россыпь
}

maze-tile-floor = пол
maze-tile-wall = стена
maze-tile-trap = ловушка
maze-tile-crate = ящик
maze-tile-plate = кнопка
maze-tile-gate = ворота
maze-tile-guard = стражник
maze-tile-mud = грязь
maze-tile-portal = портал
maze-tile-one-way = стрелка
maze-tile-crumbling-floor = хрупкий пол
maze-tile-rising-wall = растущая стена
maze-tile-fence = забор
maze-tile-worn-floor = ветхий пол
maze-tile-marked-floor = пол с меткой
maze-tile-cracked-floor = треснувший пол
maze-tile-well = колодец
maze-tile-fox-door = лисий лаз
maze-tile-rescuer-door = дверь спасателя

maze-name-and-rules = { $name }. { $rules }
maze-rule-trap = Вам туда нельзя, а спасатель её не видит. Её можно закрыть ящиком.
maze-rule-crate = Вы можете его толкать. Остальным он преграждает путь.
maze-rule-plate = Пока на ней что-то стоит, ворота с её знаком открыты.
maze-rule-gate = Открыты, пока что-то стоит на их кнопке или в самих воротах.
maze-rule-guard = Каждый ход делает два шага к вам, сначала по горизонтали.
maze-rule-portal = Ведёт к своей паре, если оба конца свободны.
maze-rule-one-way = Войти можно только шагом { $ways }.
maze-rule-becomes-wall = Стоит кому-то сойти, и здесь будет стена.
maze-rule-becomes-trap = Стоит кому-то сойти, и здесь будет ловушка.
maze-rule-becomes = Стоит кому-то сойти, и здесь будет { $name }.
maze-rule-blocks = Не пропускает { $blocked }.
maze-rule-blocked = { $who ->
    [player] вас
    [rescuer] спасателя
    [guard] стражника
   *[crate] ящики
}
maze-rule-none = Это обычный пол.
