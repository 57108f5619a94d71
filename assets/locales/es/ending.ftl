### Model-translated.

ending-title = Fin
ending-heading = La última jaula está abierta
ending-all-at-par = Todos los rescates en el par. No hay camino más corto.
ending-thanks = Nunca vieron una sola trampa y, gracias a ti, nunca les hizo falta.
ending-stars = ★ { $stars } de { $most }
ending-back = Volver al mapa
