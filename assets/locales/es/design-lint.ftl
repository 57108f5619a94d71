### Model-translated.

design-lint-unused-tile = la pieza `{ $symbol }` está definida, pero no aparece en ninguna casilla
design-lint-wrong-par = el par es { $par }, pero la mejor victoria lleva { count-turns }
design-lint-wrong-detour-par = el par es { $par }, pero la ruta más larga tiene { count-steps }
design-lint-no-route = no hay ruta hasta un rehén
design-lint-unwinnable = el nivel no se puede ganar
design-lint-unknown-route = no se conoce la ruta más larga: el solucionador llegó a su límite; prueba con menos muros o un tablero más pequeño
design-lint-unknown-win = no se sabe si el nivel se puede ganar: el solucionador llegó a su límite; prueba con menos cajas o rehenes, o con un laberinto más pequeño
design-lint-won-by-waiting = el nivel se gana con solo esperar
design-lint-idle-walls = ningún muro alarga la ruta
design-lint-unreachable = { $who ->
    [player] el jugador no puede llegar al rehén de { $cell }
   *[rescuer] el rescatador no puede llegar al rehén de { $cell }
}
design-lint-more-unreachable = { $others ->
    [one] { design-lint-unreachable }, ni a { $others } rehén más
   *[other] { design-lint-unreachable }, ni a { $others } rehenes más
}
design-lint-no-plate = la puerta { $gate } no tiene placa; un { $plate } la abriría
design-lint-no-gate = la placa { $plate } no tiene puerta; abriría la { $gate }
design-lint-pieces-need-escort = las trampas, las cajas, las placas, las puertas y el guardia solo funcionan con `mode: escort`
design-lint-breaches-need-race = las brechas solo funcionan con `mode: race`
design-lint-walls-need-detour = los muros solo se colocan con `mode: detour`
design-lint-no-walls = no hay muros que colocar; da un valor a `walls`, como 4
design-lint-dog-unused = el perro solo funciona con `mode: escort` o sandbox
design-lint-player-in-detour = un Desvío no tiene jugador; su inicio solo impide poner un muro en { $cell }
design-lint-par-in-sandbox = un laberinto de Modo libre no tiene par; pon race, escort o detour en `mode`
