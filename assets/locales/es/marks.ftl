### Model-translated.

marks-program-title = Programa de { $searches }
marks-homework-title = { $searches } a mano
marks-graded-as = { $subject ->
    [maze] Evaluado como { $searches } en { $cases ->
        [one] { $cases } laberinto
       *[other] { $cases } laberintos
    }, a un punto cada uno.
   *[graph] Evaluado como { $searches } en { $cases ->
        [one] { $cases } grafo
       *[other] { $cases } grafos
    }, a un punto cada uno.
}
marks-graded-with-seed = { $subject ->
    [maze] Evaluado como { $searches } en { $cases } laberintos (--seed { $seed }), a un punto cada uno.
   *[graph] Evaluado como { $searches } en { $cases } grafos (--seed { $seed }), a un punto cada uno.
}
marks-fault-in-part = { $part }: { $fault }
marks-main-error = Salida de error: { $error }
marks-standard-error = Salida de error:

marks-class-title = { $title }: la clase
marks-class-summary = { $students ->
    [one] { $students } estudiante
   *[other] { $students } estudiantes
}, { $faultless } con la nota máxima. La mediana es { $median } de { $max }.
marks-commonest = Errores más comunes
marks-first-fault = Primer error
marks-students = Estudiantes
marks-for-example = Por ejemplo
marks-part-by-part = Parte por parte
marks-part = Parte
marks-got-it-right = Estudiantes que acertaron
marks-student = Estudiante
marks-marks = Puntos

marks-student-title = { $student }: { $title }
marks-all-right = Todo está bien
marks-its-standard-error = Su salida de error:
marks-figure-right = Tu búsqueda sigue un orden correcto.
marks-figure-wrong = Tu búsqueda se muestra hasta su primer paso erróneo. La cruz señala lo que sacó, y la marca de verificación, lo que debía sacar.
marks-figure-costs = Cada número es el coste desde el inicio.
marks-figure-order = Los números indican el orden en que se marca.

marks-ends-early = Una búsqueda que termina antes de tiempo
marks-not-the-start = { $subject ->
    [maze] Una primera casilla que no es el inicio
   *[graph] Un primer nodo que no es el inicio
}
marks-outside = { $subject ->
    [maze] Una casilla fuera del laberinto
   *[graph] Un nodo fuera del grafo
}
marks-into-a-wall = Un paso hacia un muro
marks-again-and-again = { $subject ->
    [maze] La misma casilla una y otra vez
   *[graph] El mismo nodo una y otra vez
}
marks-unreached = { $subject ->
    [maze] Una casilla a la que la búsqueda no ha llegado
   *[graph] Un nodo al que la búsqueda no ha llegado
}
marks-out-of-turn = { $subject ->
    [maze] Una casilla fuera de turno
   *[graph] Un nodo fuera de turno
}
marks-other-order = Vecinos o empates en otro orden
marks-stops-on-sight = { $subject ->
    [maze] Parar en cuanto se ve al rehén
   *[graph] Parar en cuanto se ve la meta
}
marks-past-the-goal = { $subject ->
    [maze] Seguir después de marcar al rehén
   *[graph] Seguir después de marcar la meta
}
