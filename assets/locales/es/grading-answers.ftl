### Model-translated.

grading-kind-false-route = Una ruta donde no la hay
grading-kind-missed-route = Sin ruta, cuando sí la hay
grading-kind-wrong-steps = Un número de pasos incorrecto
grading-kind-wrong-cost = Un coste incorrecto
grading-kind-not-cheapest = Un coste que no es el mínimo
grading-kind-not-shortest = Una ruta que no es la más corta
grading-kind-broken-route = { $subject ->
    [maze] Una ruta que no lleva del inicio al rehén
   *[graph] Una ruta que no lleva del inicio a la meta
}

grading-false-route = Aquí no hay ruta, así que la respuesta es `no route`.
grading-missed-route = Dice que no hay ruta, pero hay una de { $steps ->
    [one] { $steps } paso
   *[other] { $steps } pasos
}.

grading-no-such-route = Dice { $said }, pero su búsqueda no encontró una ruta así.
grading-steps-of-own-route = Dice { $said }, pero su ruta tiene { $steps ->
    [one] { $steps } paso
   *[other] { $steps } pasos
}.
grading-steps-of-shortest = Dice { $said }, pero la ruta más corta tiene { $steps ->
    [one] { $steps } paso
   *[other] { $steps } pasos
}.
grading-cost-of-own-route = Dice { $said }, pero su ruta cuesta { $cost }.
grading-cost-too-high = Dice { $said }, pero la ruta más barata cuesta { $least }.
grading-goal-still-waits = { $subject ->
    [maze] La traza termina con el rehén aún en espera con ese coste. { grading-stop-when-taken }
   *[graph] La traza termina con la meta aún en espera con ese coste. { grading-stop-when-taken }
}

grading-route-leaves = La ruta se sale del laberinto.
grading-route-begins-elsewhere = La ruta empieza en { $first }, y no en el inicio, { $start }.
grading-route-backwards = Dale la vuelta.
grading-route-jumps = La ruta va de { $from } a { $to }, pero ese paso no existe.
grading-route-ends-elsewhere = { $subject ->
    [maze] La ruta termina en { $last }, y no en el rehén.
   *[graph] La ruta termina en { $last }, y no en la meta.
}
grading-route-too-long = La ruta tiene { $steps ->
    [one] { $steps } paso
   *[other] { $steps } pasos
}, pero la más corta tiene { $fewest }.
grading-route-too-dear = La ruta cuesta { $cost }, pero la más barata cuesta { $least }.
