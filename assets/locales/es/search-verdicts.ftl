### Model-translated.

search-visited = { $subject ->
    [graph] { $visited ->
        [one] { $visited } nodo
       *[other] { $visited } nodos
    }
   *[maze] { $visited ->
        [one] { $visited } casilla
       *[other] { $visited } casillas
    }
}
search-marks = { $marks ->
    [one] { $marks } marca
   *[other] { $marks } marcas
}
search-longer = { $by ->
    [ratio] mide { $ratio } veces la otra
   *[steps] tiene { count-steps } más
}

search-verdict-wall = No hay ruta: el inicio es un muro.
search-verdict-walled-in = No hay ruta: el inicio está rodeado de muros.
search-verdict-at-start = { $subject ->
    [graph] La meta está en el inicio: no hay nada que buscar.
   *[maze] El rehén está en el inicio: no hay nada que buscar.
}
search-verdict-all-within-reach = { $searches ->
    [1] { $who } visitó todo lo alcanzable: { search-visited }.
   *[other] { $who } visitaron todo lo alcanzable: { search-visited }.
}
search-verdict-none-within-reach = { $searches ->
    [1] No hay ruta: { $who } visitó todo lo alcanzable, { search-visited }.
   *[other] No hay ruta: { $who } visitaron todo lo alcanzable, { search-visited }.
}
search-verdict-no-route = No hay ruta: { $visits }.
search-verdict-visited = { $name } visitó { search-visited }
search-verdict-found = { $searches ->
    [1] { $who } visitó { search-visited } y halló una ruta de { count-steps }.
   *[other] { $who } visitaron { search-visited } cada uno y hallaron una ruta de { count-steps }.
}
search-verdict-cost = { $searches ->
    [1] { $who } dio { count-steps } con un coste de { $cost }.
   *[other] { $who } dieron { count-steps } con un coste de { $cost }.
}
search-verdict-costlier = { $searches ->
    [1] { $who } dio solo { count-steps }, pero con un coste de { $cost }.
   *[other] { $who } dieron solo { count-steps }, pero con un coste de { $cost }.
}

search-verdict-both-visited = Ambos visitaron { search-visited }, pero la ruta de { $other } { search-longer }.
search-verdict-fewer-equal = { $subject ->
    [graph] { $name } visitó menos nodos ({ $fewer } frente a { $more }), y las rutas son igual de largas.
   *[maze] { $name } visitó menos casillas ({ $fewer } frente a { $more }), y las rutas son igual de largas.
}
search-verdict-fewer-longer = { $subject ->
    [graph] { $name } visitó menos nodos ({ $fewer } frente a { $more }), pero su ruta { search-longer }.
   *[maze] { $name } visitó menos casillas ({ $fewer } frente a { $more }), pero su ruta { search-longer }.
}
search-verdict-fewer-shorter = { $subject ->
    [graph] { $name } visitó menos nodos ({ $fewer } frente a { $more }), y la ruta de { $other } { search-longer }.
   *[maze] { $name } visitó menos casillas ({ $fewer } frente a { $more }), y la ruta de { $other } { search-longer }.
}

search-verdict-fewest = { $subject ->
    [graph] { $searches ->
        [1] { $who } visitó el menor número de nodos ({ $visited }).
       *[other] { $who } visitaron el menor número de nodos ({ $visited }).
    }
   *[maze] { $searches ->
        [1] { $who } visitó el menor número de casillas ({ $visited }).
       *[other] { $who } visitaron el menor número de casillas ({ $visited }).
    }
}
search-verdict-each-visited = Todos visitaron { search-visited }.
search-verdict-only-shortest = { $searches ->
    [1] Solo { $who } halló una ruta de apenas { count-steps }.
   *[other] Solo { $who } hallaron una ruta de apenas { count-steps }.
}
search-verdict-all-shortest = Todas las rutas tienen { count-steps }.

search-verdict-marks-no-route = { $name } hizo { search-marks } y no halló ninguna ruta.
search-verdict-marks-route = { $name } hizo { search-marks } en { search-visited } para hallar una ruta de { count-steps }.
search-verdict-marks-one-path = { $name } hizo { search-marks } y halló un solo camino, de { count-steps }.
search-verdict-marks-paths = { $name } hizo { search-marks } para comparar { $paths } caminos; el más corto tiene { count-steps }.
search-verdict-stopped-paths = { $name } se detuvo tras { search-marks } y { $paths ->
    [one] { $paths } camino
   *[other] { $paths } caminos
}, así que no tiene respuesta.
search-verdict-stopped = { $name } se detuvo tras { search-marks }, así que no tiene respuesta.
