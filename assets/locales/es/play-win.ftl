### Model-translated.

play-won = { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
}.
play-won-at-par = { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
}: justo el par.
play-won-over-par = { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
}. Para tres estrellas: { $par }.
play-friend-beaten = Superas la marca de tu amigo: { $turns }.
play-friend-matched = Igualas la marca de tu amigo: { $turns }.
play-friend-ahead = Tu amigo lo hizo en { $turns }.
play-send = Enviar
play-best-way = Solución

play-send-title = Envía esta victoria
play-send-challenge = Copiar un desafío
play-send-challenge-about = Tu marca de { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
}, sin tus jugadas
play-send-replay = Copiar una repetición
play-send-replay-about = Un enlace que repite tus jugadas
play-send-gif = Guardar un GIF
play-send-gif-about = Una animación de tus jugadas
play-gif-begun = Se está creando el GIF.
play-gif-failed = No se guardó el GIF: { $why }.
