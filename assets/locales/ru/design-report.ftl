### Model-translated.

design-count-states = { $states ->
    [one] { $states } состояние
    [few] { $states } состояния
   *[many] { $states } состояний
}
design-count-walls = { $walls ->
    [one] { $walls } стена
    [few] { $walls } стены
   *[many] { $walls } стен
}
design-unwinnable = непроходим
design-unknown = неизвестно
design-grade = { $grade ->
    [easy] легко
    [medium] средне
    [hard] трудно
   *[fiendish] адски
}

design-without-won = без { $motifs }: победа за { count-turns }: { $moves }
design-without-unwinnable = без { $motifs }: непроходим
design-without-unknown = без { $motifs }: { design-unknown-after }
design-unwinnable-after = непроходим (перебор: { design-count-states })
design-unknown-after = неизвестно (перебор: { design-count-states })
design-nearest-miss = ближе всего к победе: { $moves }
design-no-nearer-move = ни один ход к ней не приближает
design-solution = эталон { $par }, { count-steps }, { design-count-states }: { $moves }
design-luck = везение { $luck }%, ожиданий в конце: { $waits }
design-difficulty = сложность: { design-grade }, { $points ->
    [one] { $points } балл
    [few] { $points } балла
   *[many] { $points } баллов
}: { $choices ->
    [one] { $choices } развилка
    [few] { $choices } развилки
   *[many] { $choices } развилок
}, { $temptations ->
    [one] { $temptations } соблазн
    [few] { $temptations } соблазна
   *[many] { $temptations } соблазнов
} и { $surprises ->
    [one] { $surprises } неожиданность
    [few] { $surprises } неожиданности
   *[many] { $surprises } неожиданностей
}
design-won-by-waiting = проходится ожиданием
design-spare-cells = лишнее: { $cells }
design-nook-cells = закутки: { $cells }
design-motifs = мотивы:

design-robot = робот: { $clauses }
design-robot-par = { $waiting ->
    [true] эталон { $par }, проходится ожиданием
   *[false] эталон { $par }
}
design-robot-solution = { $wins ->
    [true] его решение подходит и для собаки
   *[false] его решение не подходит для собаки
}
design-dog-solution = { $wins ->
    [true] решение для собаки подходит и для робота
   *[false] решение для собаки не подходит для робота
}

design-detour-unknown = без стен { $bare }, жадно { $greed }, максимум неизвестен
design-detour-best = без стен { $bare }, жадно { $greed }, максимум { $best } (стен { $used } из { $walls }): { $cells }

design-column-level = уровень
design-column-par = эталон
design-column-grade = сложность
design-column-points = баллы
design-column-luck = везение
design-column-curve = кривая
design-column-spare = лишнее
design-sandbox-maze = лабиринт Песочницы
design-no-spare-cells = нет
