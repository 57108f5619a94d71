### Model-translated.

cli-in-argument = в { $flag }: { $why }
cli-in-walls = в списке стен: { $why }
cli-in-moves = в списке ходов: { $why }
cli-in-scenario = от { $start } до { $goal }: { $why }
cli-wall-refused = стена { $wall } отклонена: { $why }
cli-output-failed = не удаётся записать в стандартный вывод: { $why }
cli-no-scratch-folder = не удаётся создать временную папку: { $why }

cli-search-stopped = { $marks ->
    [one] поиск { $search } остановлен после { $marks } пометки, поэтому ответа нет; увеличьте --limit или возьмите bfs
    [few] поиск { $search } остановлен после { $marks } пометок, поэтому ответа нет; увеличьте --limit или возьмите bfs
   *[many] поиск { $search } остановлен после { $marks } пометок, поэтому ответа нет; увеличьте --limit или возьмите bfs
}
cli-zip-needs-folder = { $file }: в .zip записывается папка с уровнями, и только она
cli-deck-needs-toml = { $file }: презентация записывается в .toml; PDF из неё делает `render`
cli-new-deck-needs-toml = { $file }: ожидается имя, которое оканчивается на .toml
cli-graph-needs-dot = { $file }: граф записывается в .dot
cli-no-goal = у этого графа нет цели, поэтому нет и пути; укажите её через --goal
cli-nothing-to-overlay = --overlay — только для графа; для `edges` и `order` нужен ещё --algorithms dfs
cli-no-mud = при --mud 0 грязь ни на что не повлияет
cli-ends-without-file = для --start и --goal нужен FILE; у встроенных лабиринтов старт и цель свои
cli-class-is-no-folder = { $file }: для --class нужна папка, где у каждого ученика свой файл или папка; ZIP сначала распакуйте
cli-no-submissions = в { $folder } нет сданных работ
cli-marks-among-submissions = --out указывает на папку с работами; запишите оценки в другую
cli-no-placeholder = в COMMAND нужно поставить { "{}" } на место файла ученика, например `python3 { "{}" }`
cli-no-links = файла { $file } нет, или в нём нет ссылок; укажите в --homework папку, которую создала команда `generate --students`
cli-not-homework = в нём есть ссылка не на домашнее задание
cli-no-codes = в { $codes } нет кодов для сдачи задания из { $homework }; код начинается с `mrh1-`
cli-not-a-web-address = ожидается адрес, который начинается с https://
cli-race-in-design = Это Гонка, а инструмент предназначен для Эскорта и Крюка. Гонку решает `check`.
cli-board-size = размер поля — от 3x4 до { $most }x{ $most }
cli-no-such-world = --world — это число от 1 до { $most }
cli-moves-without-turns = для --moves нужен уровень с `mode: escort` или `mode: race`; для Крюка используйте --walls
cli-own-tiles-for-program = свои плитки уровня нельзя передать на вход программе; возьмите лабиринт без них или проверьте трассу через --trace
cli-needs-escort = для { $tool } нужен один уровень Эскорта
cli-too-many-in-picture = { $most ->
    [one] на картинке помещается не больше { $most } поиска
    [few] на картинке помещается не больше { $most } поисков
   *[many] на картинке помещается не больше { $most } поисков
}
cli-too-many-in-window = { $most ->
    [one] рядом помещается не больше { $most } поиска
    [few] рядом помещается не больше { $most } поисков
   *[many] рядом помещается не больше { $most } поисков
}
cli-search-flags-for-deck = у презентации свои поиски и паузы; слайд выбирается через --pause
cli-deck-flags-for-maze = --handout, --notes и --pause — только для презентации
cli-handout-needs-pdf = раздаточный материал записывается в .pdf
cli-deck-needs-pdf = { $file }: вся презентация записывается в .pdf; чтобы получить картинку одного слайда, добавьте --pause
cli-slide-as-gif = слайд записывается в .pdf, .svg или .png
cli-bad-slide-number = ожидается сцена, например 3, или пауза, например 3.2
cli-no-such-scene = { $scenes ->
    [one] в презентации { $scenes } сцена
    [few] в презентации { $scenes } сцены
   *[many] в презентации { $scenes } сцен
}
cli-no-such-pause = { $pauses ->
    [one] в сцене { $scene } — { $pauses } пауза
    [few] в сцене { $scene } — { $pauses } паузы
   *[many] в сцене { $scene } — { $pauses } пауз
}
cli-no-window = в этой сборке нет окна; её возможности перечисляет `maze-rescue --help`, а игра есть в сборке без --no-default-features

cli-two-stdins = отсюда можно прочитать лабиринт или трассу, но не то и другое сразу
cli-maze-and-edits-on-stdin = отсюда можно прочитать лабиринт или правки, но не то и другое сразу
cli-edits-need-bfs = --edits пересчитывает маршрут bfs и выводит `steps` или `json`
cli-is-a-pack = это набор; укажите один из его уровней
cli-is-a-pack-with-example = { cli-is-a-pack }, например { $file }
cli-is-a-deck = это презентация, а не один лабиринт; из файла .toml её покажет `talk` и напечатает `render`
