### What can be wrong with the Markdown and the maths of a scene's text.

deck-text-too-long = a scene's text has at most 20,000 bytes; split it over several
deck-text-broken-picture = this is not read as a picture; a name with spaces goes in angle brackets, as in ![a maze](<my maze.png>)
deck-text-second-picture = a scene has one picture at most
deck-text-remote-picture = a picture is never fetched; save it beside the deck, and give its name
deck-text-highlights = expected lines to light such as { "{" }1|2-3,5|all{ "}" }, from 1 to { $lines }

deck-text-loose-maths = this is not read as maths; write $x^2$ with no space inside the dollars, or $$x^2$$, and close every brace
deck-text-html = a slide shows no HTML but <br>, <sub>, <sup> and comments; to show this as it is, put it in `backticks`
deck-text-open-comment = this comment has no `-->`
deck-text-link-scheme = a link starts with https://, http:// or mailto:
deck-text-table-cells = each row of a table, and its line of dashes, has as many cells as its heading; write \| for a bar in a cell
deck-text-columns = expected `::: columns` around at most four `::: column` parts, each closed by `:::`
deck-text-column-width = a column's width is from 10% to 90%, as in ::: { "{" }.column width=40%{ "}" }
deck-text-no-dividers = a slide cannot show a dividing line
deck-text-no-footnotes = a slide cannot show footnotes
deck-text-no-check-boxes = a slide cannot show check boxes
deck-text-no-struck-text = a slide cannot show text that is struck out

deck-maths-unknown-command = `\{ $name }` is not a command that a slide's maths knows
deck-maths-unknown-environment = `{ $name }` is not an environment that a slide's maths knows
deck-maths-toml-escape = TOML reads `\{ $letter }` as an escape between double quotes; put this text between ''' and '''
deck-maths-misplaced = `{ $part }` is out of place in this maths
deck-maths-too-deep = this maths is nested too deeply
deck-maths-no-argument = this maths lacks an argument
deck-maths-no-bracket = this maths lacks a bracket here
deck-maths-no-brace = this maths lacks a `{ "}" }`
deck-maths-no-square-bracket = this maths lacks a `]`
deck-maths-no-right = this maths lacks a `\right`
deck-maths-no-end = this maths lacks an `\end`
