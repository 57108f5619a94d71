### Model-translated.

expected-one-of = se esperaba { $choices }
no-route = sin ruta

count-steps = { $steps ->
    [one] { $steps } paso
   *[other] { $steps } pasos
}
count-turns = { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
}

back = Atrás
cancel = Cancelar
close = Cerrar
more = Más
undo = Deshacer
redo = Rehacer
restart = Reiniciar
hint = Pista
