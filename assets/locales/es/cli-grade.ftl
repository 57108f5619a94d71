### Model-translated.

cli-grade-illegal = No es válido como { $searches }.
cli-grade-illegal-on-case = { $subject ->
    [graph] No es válido como { $searches } en el grafo { $number } de { $all }, «{ $title }».
   *[maze] No es válido como { $searches } en el laberinto { $number } de { $all }, «{ $title }».
}
cli-grade-score = { $subject ->
    [graph] { $all ->
        [one] Supera { $score } de { $all } grafo (--seed { $seed }).
       *[other] Supera { $score } de { $all } grafos (--seed { $seed }).
    }
   *[maze] { $all ->
        [one] Supera { $score } de { $all } laberinto (--seed { $seed }).
       *[other] Supera { $score } de { $all } laberintos (--seed { $seed }).
    }
}
cli-grade-watch = Para verlo: { $command }
cli-grade-drawing-key = A la derecha están tus pasos: X es el incorrecto, y ? era válido.
cli-grade-legal = Es válido como { $searches }.
cli-grade-legal-on-all = { $subject ->
    [graph] { $all ->
        [one] Es válido como { $searches } en { $all } grafo (--seed { $seed }).
       *[other] Es válido como { $searches } en los { $all } grafos (--seed { $seed }).
    }
   *[maze] { $all ->
        [one] Es válido como { $searches } en { $all } laberinto (--seed { $seed }).
       *[other] Es válido como { $searches } en los { $all } laberintos (--seed { $seed }).
    }
}
cli-grade-answer-right = La respuesta es correcta.
cli-grade-answers-right = Todas las respuestas son correctas.
cli-grade-unanswered = En { $cases } no dio respuesta, así que solo se juzgó el orden de la búsqueda. --answer la exige.
cli-grade-try-graphs = Algunos errores, como parar al ver la meta, solo aparecen en grafos. Consulta --graphs.
cli-grade-errors = Salida de error del programa:
cli-grade-errors-on-case = Salida de error del programa, en «{ $title }»:
cli-grade-output-name = la salida de { $program }

cli-grade-nobody-scored = nadie puntuó, así que revisa COMMAND. Se ejecuta en una carpeta que solo tiene los archivos del estudiante. Para { $student }:
cli-grade-marked = { $students ->
    [one] { $students } estudiante calificado, { $faultless } con la nota máxima. Abre class.html y marks.csv en { $folder }.
   *[other] { $students } estudiantes calificados, { $faultless } con la nota máxima. Abre class.html y marks.csv en { $folder }.
}

cli-grade-student-name = «{ $student }»
cli-grade-codes-lacking = { $students ->
    [one] falta un código completo de { $students } estudiante: { $names }
   *[other] falta un código completo de { $students } estudiantes: { $names }
}
cli-grade-code-for-other = este código es de otra tarea, y se omite
cli-grade-code-damaged = este código está cortado o mal escrito, y se omite
cli-grade-code-newer = este código es de un Maze Rescue más nuevo o está mal escrito, y se omite
cli-grade-code-repeated = «{ $student }» tiene además un código anterior, y cuenta este
cli-grade-students-code-damaged = este código de «{ $student }» está cortado o mal escrito; pídelo otra vez
cli-grade-no-code = Sin código
cli-grade-no-code-why = No se entregó ningún código.
cli-grade-damaged-code = Código dañado
cli-grade-damaged-code-why = El código está cortado o mal escrito. Entrégalo otra vez.
