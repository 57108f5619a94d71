### Model-translated.

detour-keys = Desvío
detour-place = Poner o quitar muro
detour-copy-the-result = Copiar el resultado
detour-past-days = Otros días
detour-copy-result = Copiar

detour-steps = { $steps ->
    [one] paso
   *[other] pasos
}
detour-best = máx.
detour-walls-left = quedan
detour-streak = racha

detour-goal = Pon los muros para alargar su ruta todo lo posible.
detour-touch-to-place = Toca una casilla para poner o quitar un muro.
detour-cap-click = Clic
detour-tip-click = en una casilla, o las flechas y
detour-hint-place = Pon un muro en la casilla marcada, { $cell }.
detour-hint-lift = Quita el muro marcado, en { $cell }.
detour-hint-no-wall = Ningún muro la haría más larga.
detour-no-hint = No hay pista para este tablero.
detour-is-best = Ninguna ruta puede ser más larga.
detour-short-of-best = A { $steps ->
    [one] { $steps } paso
   *[other] { $steps } pasos
} del máximo. Mueve un muro.
detour-best-unknown = No se conoce el máximo.
detour-none-left = Ya pusiste todos los muros: quita uno o arrástralo.

detour-today = Hoy
detour-day-and-stars = { $date }, { $stars ->
    [one] { $stars } estrella
   *[other] { $stars } estrellas
}
detour-earlier = Antes
detour-later = Después
detour-your-streak = Tu racha: { $days ->
    [one] { $days } día
   *[other] { $days } días
}. Solo cuenta un tablero abierto en su día.

detour-no-result = Primero pon todos los muros y alarga la ruta.
detour-result-copied = Tu resultado está copiado. No revela ningún muro.
detour-result-heading = Maze Rescue · Desvío del { $date }
detour-result-score = { $stars } { $steps } de { $best } pasos
detour-result-streak = 🔥 { $days ->
    [one] { $days } día seguido
   *[other] { $days } días seguidos
}
