### Model-translated.

drawing-visited = visitados
drawing-paths = caminos
drawing-expanded = expand.
drawing-frontier = { $frontier ->
    [stack] pila
    [heap] montículo
   *[queue] cola
}
drawing-peak = máximo
drawing-route = ruta
drawing-cost = coste
drawing-none = no

drawing-even = par
drawing-odd = impar
drawing-steps-from-start = pasos desde el inicio
drawing-ends-alike = extremos iguales
drawing-edge-kind = { $kind ->
    [tree] de árbol
    [back] de retroceso
    [forward] de avance
   *[cross] de cruce
}
drawing-cycle = hay un ciclo, así que no hay orden
drawing-finish-order = Del último terminado al primero:
