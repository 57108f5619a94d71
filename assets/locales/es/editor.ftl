### Model-translated.

editor-name = Editor

editor-key-brush = Pincel
editor-key-line = Línea
editor-key-rectangle = Rectángulo
editor-key-fill = Rellenar
editor-key-picker = Gotero
editor-key-select = Selección
editor-key-try = Jugar
editor-key-solution = Ver la solución
editor-key-mode = Modo
editor-key-details = Título y datos
editor-key-resize = Tamaño
editor-key-generate = Generar
editor-key-mirror = Reflejar
editor-key-flip = Voltear
editor-key-rotate = Girar
editor-key-harder = Hacerlo más difícil
editor-key-spare = ¿Qué sobra aquí?
editor-key-tiles = Piezas propias
editor-key-new = Nuevo nivel
editor-key-load = Recargar el archivo

editor-not-saved-yet = Sin guardar
editor-in-hand = { $tool }: { $brush }
editor-row-col = fila,col
editor-mode = Modo: { $mode }
editor-watch-failure = Ver cómo falla
editor-download = Descargar
editor-open-file = Abrir archivo
editor-copy-text = Copiar como texto
editor-copy-selection = Copiar selección
editor-paste = Pegar un laberinto
editor-clear-selection = Vaciar selección

editor-wall = Muro
editor-hostage = Rehén
editor-player = Jugador
editor-start = Inicio común

editor-maze-copied = Laberinto copiado como texto.
editor-selection-copied = Selección copiada como texto.
editor-too-large = Es demasiado grande para este laberinto.
editor-cannot-turn = La selección no cabría al girarla.
editor-size-limit = Un laberinto tiene de 1 a 4096 casillas por lado.
editor-hostage-first = Primero coloca un rehén.

editor-seeking-harder = Buscando uno más difícil…
editor-stop = Parar ({ $percent } %)
editor-spare-count = { $cells ->
    [one] Sobra { $cells }
   *[other] Sobran { $cells }
}
editor-made-harder = { $summary } Deshacer recupera el tuyo.

editor-header-mistake = En la línea «{ $line }»: { $mistake }
editor-use-line = Usar «{ $line }»
editor-remove-line = Quitarla
editor-mend-header = Primero corrige la línea de la cabecera.
editor-tile-mistake = { $mistake }.

editor-verdict = veredicto
editor-checking = Comprobando…
editor-solver-at-work = El solucionador está en ello.
editor-no-verdict = Sin veredicto
editor-no-hostage = Sin rehén
editor-place-one = Coloca uno desde la paleta.
editor-no-route = Sin ruta
editor-cannot-reach = El rescatador no llega a ningún rehén.
editor-only-in-escort = Las demás piezas cobran vida en el modo Escolta.
editor-won-by-waiting = Basta esperar
editor-put-a-trap = Pon una trampa en la ruta del rescatador.
editor-winnable = Ganable, par { $par }
editor-saves-par = Al guardar, este par se escribe en el archivo.
editor-best = Máx.: { count-steps }
editor-greedy-is-best = También se logra poniendo cada muro donde más ayuda.
editor-greedy-falls-short = No se logra poniendo cada muro donde más ayuda.
editor-unwinnable = Imposible
editor-nothing-wins = Ninguna serie de movimientos gana.
editor-at-best = En el mejor caso, { $ending }.
editor-unknown = Se desconoce
editor-too-many-states = Tiene más estados de los que prueba el solucionador. Al guardar conserva su par.
