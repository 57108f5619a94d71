### Model-translated.

cli-solve-route-in-maze = { count-steps } desde { $start } hasta el rehén de { $goal }
cli-solve-route-in-rooms = { $moves ->
    [one] { cli-solve-route-in-maze }, es decir, { $moves } movimiento de sala en sala
   *[other] { cli-solve-route-in-maze }, es decir, { $moves } movimientos de sala en sala
}
cli-solve-route-in-graph = { count-steps } de { $start } a { $goal }
cli-solve-sentence = { $clause }.
cli-solve-with-cost = { $clause }, con un coste de { $cost }.

cli-solve-start-is-wall = No hay ruta: el inicio es un muro.
cli-solve-hostage-on-wall = No hay ruta: el rehén está sobre un muro.
cli-solve-blocked = No hay ruta: muros, cajas, puertas cerradas o el jugador aíslan al rescatador, hasta que el jugador se mueva.
cli-solve-walled-off = No hay ruta: los muros separan el inicio de todos los rehenes.
cli-solve-no-route-in-graph = { $directed ->
    [true] No hay ruta de { $start } a { $goal } siguiendo el sentido de las aristas.
   *[false] No hay ruta de { $start } a { $goal }.
}
cli-solve-no-goal = Sin --goal, la búsqueda visita todo lo que puede alcanzar: { $nodes }.

cli-solve-visited-cells = { $cells ->
    [one] { $search } visitó { $cells } casilla
   *[other] { $search } visitó { $cells } casillas
}
cli-solve-visited-nodes = { $nodes ->
    [one] { $search } visitó { $visited } de { $nodes } nodo
   *[other] { $search } visitó { $visited } de { $nodes } nodos
}
cli-solve-with-paths = { $paths ->
    [one] { $clause } y encontró { $paths } camino.
   *[other] { $clause } y encontró { $paths } caminos.
}

cli-scenario-differs = de { $start } a { $goal }: { $found }; longitud publicada: { $length }
cli-scenarios-more = y { $more } más
cli-scenarios-tally = escenarios: { $all }, coinciden: { $agree }, difieren: { $differ }
cli-scenarios-diagonals = La mayoría de las longitudes publicadas son para ocho vecinos, con pasos en diagonal. Estas búsquedas usan cuatro, así que sus rutas pueden ser más largas.
