### Model-translated.

design-maze-too-large = El laberinto es demasiado grande: el límite es de { $cells } casillas.
design-too-many-walls = El Desvío tiene demasiados muros: el límite es { $walls }.
design-no-hostage = El nivel no tiene ningún rehén.
design-no-border = Un boceto necesita un borde, con las piezas dentro.
design-sketch-too-hard = El boceto es demasiado difícil de verificar; prueba con menos muros o un tablero más pequeño.
design-boards-too-hard = Esos tableros son demasiado difíciles de verificar; prueba con menos muros o con uno más pequeño.
design-pin-outside = La casilla fijada { $cell } está fuera del boceto.
design-motifs-in-detour = Un Desvío no tiene motivos; quita --want, --need y --avoid.
design-wanted-and-avoided = `{ $motif }` se pide y se evita a la vez.
design-missing-piece = { $piece ->
    [crate] `{ $motif }` necesita una caja, que falta en el boceto.
    [trap] `{ $motif }` necesita una trampa, que falta en el boceto.
    [plate] `{ $motif }` necesita una placa, que falta en el boceto.
    [gate] `{ $motif }` necesita una puerta, que falta en el boceto.
    [guard] `{ $motif }` necesita un guardia, que falta en el boceto.
    [second-hostage] `{ $motif }` necesita un segundo rehén, que falta en el boceto.
    [crate-or-guard] `{ $motif }` necesita una caja o un guardia, que faltan en el boceto.
    [dog] `{ $motif }` necesita `rescuer: dog`, que falta en el boceto.
    [one-way-tile] `{ $motif }` necesita una pieza de sentido único, que falta en el boceto.
    [changing-tile] `{ $motif }` necesita una pieza con `becomes`, que falta en el boceto.
    [portal] `{ $motif }` necesita un portal, que falta en el boceto.
   *[shelter] `{ $motif }` necesita una pieza que bloquee al rescatador o al guardia, que falta en el boceto.
}

design-harder-par = El par pasa de { $old } a { $new }.
design-harder-route = La ruta pasa de { $old } a { count-steps }.
design-harder-now-winnable = Ahora se puede ganar, con un par de { $par }.
design-harder-now-a-route = Ahora hay una ruta, de { count-steps }.
design-harder-gave-up = Verificar el nivel lleva demasiado tiempo.
design-harder-looking = Buscando un nivel más difícil.
design-harder-not-found = No se encontró nada más difícil.
design-winnable-not-found = No se encontró nada que se pueda ganar.

design-spare-none = No sobra nada.
design-spare-found = Sobra: { $things }.
design-spare-partly-found = Sobra: { $things }, y quizá algo más.
design-spare-unwinnable = No se sabe: el nivel no se puede ganar.
design-spare-gave-up = No se sabe: verificarlo lleva demasiado tiempo.
design-spare-looking = Buscando lo que sobra.
design-spare-count = { $count ->
    [1] { $tile }
   *[other] { $tile } ×{ $count }
}
design-spare-guard = el guardia
design-spare-wall-like = { $tile } (hace de muro)

design-endless-title = { $grade ->
    [easy] Fácil { $number }
    [medium] Medio { $number }
    [hard] Difícil { $number }
   *[fiendish] Diabólico { $number }
}
design-daily-title = Escolta del { $date }
design-hint-fill = Hay que tapar una trampa.
design-hint-bridge = Tienes que pasar por donde había una trampa.
design-hint-weigh = Una caja tiene que pisar una placa por ti.
design-hint-prop = Hay que meter una caja en una puerta.
design-hint-press = Tienes que pisar una placa. Lo que importa es cuándo.
design-hint-usher = El rescatador tiene que mantenerte abierta una puerta.
design-hint-swap = El rescatador tiene que cambiar de idea sobre quién va primero.
design-hint-vacate = Tienes que pasar por donde estaba un rehén.
design-hint-rethink = Algo tiene que cortarle el rastro al perro.
design-hint-fall = El guardia tiene que caer en una trampa.
design-hint-tread = El guardia tiene que pisar una placa.
design-hint-block = El guardia tiene que cortarle el paso al rescatador.
design-hint-commit = Tienes que seguir una flecha.
design-hint-follow = El rescatador tiene que seguir una flecha.
design-hint-crumble = Una pieza tiene que cambiar detrás de ti.
design-hint-wear = Una pieza tiene que cambiar detrás de otro.
design-hint-jump = Tienes que cruzar el portal.
design-hint-leap = El rescatador tiene que cruzar el portal.
design-hint-plug = Tienes que quedarte en el portal para mantenerlo cerrado.
design-hint-other = Haz que la ruta segura sea la más corta.
