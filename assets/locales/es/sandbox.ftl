### Model-translated.

sandbox-keys = Modo libre
sandbox-step = Paso
sandbox-distances = Distancias
sandbox-repairs = Ver reparaciones
sandbox-compare = Comparar
sandbox-generate = Generar laberinto
sandbox-swap = Robot o perro
sandbox-walk = Andar
sandbox-send = { $rescuer ->
    [robot] Enviar al robot
   *[dog] Enviar al perro
}
sandbox-about = Pinta muros y mira cómo el rescatador busca otra ruta.
sandbox-touch-to-walk = Desliza o toca junto al zorro para andar.

sandbox-rescuer = { $rescuer ->
    [robot] robot
   *[dog] perro
} · { $search }
sandbox-steps-in-all = { $steps ->
    [one] paso en total
   *[other] pasos en total
}
sandbox-steps-and-moves = { $steps ->
    [one] paso
   *[other] pasos
} · { $moves } mov.
sandbox-searching = Buscando
sandbox-walked = andados
sandbox-left = faltan
sandbox-visited = visitadas
sandbox-you = tú
sandbox-last-edit = Cambio
sandbox-speed = Velocidad { $speed }

sandbox-hostage-free = ¡El rehén está libre!
sandbox-all-free = ¡Todos están libres!
sandbox-trail-not-cut = Su rastro sigue entero: no lo ha notado.
sandbox-about-mud = Cruza el barro. Compáralo con Dijkstra.
sandbox-hostages-left = { $hostages ->
    [one] { $hostages } rehén por liberar
   *[other] { $hostages } rehenes por liberar
}
sandbox-start-is-wall = El inicio es un muro. Bórralo con un clic.
sandbox-hostage-on-wall = El rehén está en un muro. Arrástralo fuera.
sandbox-stranded = Espera. Solo alcanza las casillas sombreadas.
sandbox-repaired = { $cells ->
    [0] No hubo que reparar ninguna casilla.
    [one] La reparación cambió { $cells } casilla.
   *[other] La reparación cambió { $cells } casillas.
}
sandbox-searched-again = Buscó en todo el laberinto.
sandbox-about-repairs = Pinta un muro para ver una reparación.

sandbox-walked-shortest = Llegaste en { $steps ->
    [one] { $steps } paso
   *[other] { $steps } pasos
}: ¡no hay ruta más corta!
sandbox-walked-longer = Llegaste en { $steps } pasos; la ruta más corta es de { $fewest }.
sandbox-tip-walk = o { $keys } para andar
sandbox-cap-drag = Arrastra
sandbox-tip-drag = al rehén y muévelo
