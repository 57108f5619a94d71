### Model-translated.

language-name = Español
language-not-a-tag = se esperaba una etiqueta de idioma, como es o zh-CN
language-no-files = no hay archivos .ftl en esta carpeta
language-not-offered = el juego no está traducido a { $language }; tiene { $offered }

number-group-separator = .
number = { $number }

date-day-and-month = { $day } { $month ->
    [1] ene
    [2] feb
    [3] mar
    [4] abr
    [5] may
    [6] jun
    [7] jul
    [8] ago
    [9] sept
    [10] oct
    [11] nov
   *[12] dic
}
date-with-year = { $date } { $year }
date-weekday = { $weekday ->
    [1] Lunes
    [2] Martes
    [3] Miércoles
    [4] Jueves
    [5] Viernes
    [6] Sábado
   *[7] Domingo
}

list-separator = ,{ " " }
list-and = { $first } y { $last }
list-or = { $first } o { $last }
list-and-more = { $first } y { $more } más
sentence-separator = { " " }
clause-separator = ;{ " " }
