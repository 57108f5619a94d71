### Model-translated.

deck-text-too-long = текст сцены занимает не больше 20 000 байт; разбейте его на несколько сцен
deck-text-broken-picture = это не читается как картинка; имя с пробелами пишется в угловых скобках: ![лабиринт](<my maze.png>)
deck-text-second-picture = в сцене может быть только одна картинка
deck-text-remote-picture = картинка не скачивается; сохраните её рядом с презентацией и укажите имя файла
deck-text-highlights = ожидаются строки для подсветки, например { "{" }1|2-3,5|all{ "}" }, от 1 до { $lines }

deck-text-loose-maths = это не читается как формула; пишите $x^2$ без пробелов у знаков доллара или $$x^2$$ и закройте все фигурные скобки
deck-text-html = из HTML слайд понимает только <br>, <sub>, <sup> и комментарии; чтобы показать это как есть, возьмите в обратные кавычки (`backticks`)
deck-text-open-comment = у этого комментария нет `-->`
deck-text-link-scheme = ссылка начинается с https://, http:// или mailto:
deck-text-table-cells = в каждой строке таблицы, включая строку из дефисов, столько же ячеек, сколько в заголовке; черта внутри ячейки пишется как \|
deck-text-columns = ожидается `::: columns`, а внутри не больше четырёх частей `::: column`, каждая закрыта `:::`
deck-text-column-width = ширина колонки — от 10% до 90%, например ::: { "{" }.column width=40%{ "}" }
deck-text-no-dividers = на слайде нельзя показать разделительную линию
deck-text-no-footnotes = на слайде нельзя показать сноски
deck-text-no-check-boxes = на слайде нельзя показать флажки
deck-text-no-struck-text = на слайде нельзя показать зачёркнутый текст

deck-maths-unknown-command = в формулах на слайде нет команды `\{ $name }`
deck-maths-unknown-environment = в формулах на слайде нет окружения `{ $name }`
deck-maths-toml-escape = в двойных кавычках TOML читает `\{ $letter }` как escape-последовательность; поместите этот текст между ''' и '''
deck-maths-misplaced = `{ $part }` в этой формуле не на месте
deck-maths-too-deep = в этой формуле слишком глубокая вложенность
deck-maths-no-argument = в этой формуле не хватает аргумента
deck-maths-no-bracket = в этой формуле здесь не хватает скобки
deck-maths-no-brace = в этой формуле не хватает `{ "}" }`
deck-maths-no-square-bracket = в этой формуле не хватает `]`
deck-maths-no-right = в этой формуле не хватает `\right`
deck-maths-no-end = в этой формуле не хватает `\end`
