### Model-translated.

cli-in-argument = en { $flag }, { $why }
cli-in-walls = en los muros, { $why }
cli-in-moves = en los movimientos, { $why }
cli-in-scenario = de { $start } a { $goal }, { $why }
cli-wall-refused = se rechaza el muro { $wall }: { $why }
cli-output-failed = no se puede escribir en la salida estándar: { $why }
cli-no-scratch-folder = no se puede crear una carpeta temporal: { $why }

cli-search-stopped = { $marks ->
    [one] { $search } se detuvo tras { $marks } marca, así que no tiene respuesta; sube --limit o usa bfs
   *[other] { $search } se detuvo tras { $marks } marcas, así que no tiene respuesta; sube --limit o usa bfs
}
cli-zip-needs-folder = { $file }: solo una carpeta de niveles se escribe como .zip
cli-deck-needs-toml = { $file }: una presentación se escribe como .toml; `render` la convierte en PDF
cli-new-deck-needs-toml = { $file }: se esperaba un nombre que termine en .toml
cli-graph-needs-dot = { $file }: un grafo se escribe como .dot
cli-no-goal = este grafo no tiene meta, así que no hay ruta que mostrar; indica una con --goal
cli-nothing-to-overlay = --overlay es para un grafo; `edges` y `order` necesitan además --algorithms dfs
cli-no-mud = el barro no puede influir con --mud 0
cli-ends-without-file = --start y --goal necesitan un FILE; los laberintos incluidos tienen los suyos
cli-class-is-no-folder = { $file }: --class necesita una carpeta, con un archivo o una carpeta por estudiante; si es un ZIP, descomprímelo antes
cli-no-submissions = { $folder } no tiene entregas
cli-marks-among-submissions = --out es la carpeta de las entregas; escribe las notas en otra
cli-no-placeholder = COMMAND necesita un { "{}" } para el archivo de cada estudiante, como en `python3 { "{}" }`
cli-no-links = { $file } no existe o no tiene enlaces; pasa a --homework la carpeta que escribió `generate --students`
cli-not-homework = tiene un enlace que no lleva a una tarea
cli-no-codes = { $codes } no tiene ningún código de entrega de la tarea de { $homework }; un código empieza por `mrh1-`
cli-not-a-web-address = se esperaba una dirección que empiece por https://
cli-race-in-design = Esto es una Carrera, y la herramienta es para Escolta y Desvío. `check` resuelve una Carrera.
cli-board-size = un tablero mide de 3x4 a { $most }x{ $most }
cli-no-such-world = --world es un número del 1 al { $most }
cli-moves-without-turns = --moves necesita un nivel con `mode: escort` o `mode: race`; para un Desvío, usa --walls
cli-own-tiles-for-program = la entrada de un programa no admite piezas propias; usa un laberinto sin ellas o califica una traza con --trace
cli-needs-escort = { $tool } necesita un solo nivel de Escolta
cli-too-many-in-picture = una imagen muestra como máximo { $most } búsquedas
cli-too-many-in-window = caben como máximo { $most } búsquedas una junto a otra
cli-search-flags-for-deck = una presentación tiene sus propias búsquedas y pausas; --pause elige una diapositiva
cli-deck-flags-for-maze = --handout, --notes y --pause son para una presentación
cli-handout-needs-pdf = el material para repartir es un .pdf
cli-deck-needs-pdf = { $file }: una presentación entera da un .pdf; para la imagen de una diapositiva, añade --pause
cli-slide-as-gif = una diapositiva da un .pdf, un .svg o un .png
cli-bad-slide-number = se esperaba una escena, como 3, o una pausa, como 3.2
cli-no-such-scene = { $scenes ->
    [one] la presentación tiene { $scenes } escena
   *[other] la presentación tiene { $scenes } escenas
}
cli-no-such-pause = { $pauses ->
    [one] la escena { $scene } tiene { $pauses } pausa
   *[other] la escena { $scene } tiene { $pauses } pausas
}
cli-no-window = esta compilación no tiene ventana; `maze-rescue --help` muestra lo que puede hacer, y una compilación sin --no-default-features incluye el juego

cli-two-stdins = puede contener el laberinto o la traza, pero no ambos
cli-maze-and-edits-on-stdin = puede contener el laberinto o los cambios, pero no ambos
cli-edits-need-bfs = --edits repara la ruta de bfs e imprime `steps` o `json`
cli-is-a-pack = esto es un paquete; indica uno de sus niveles
cli-is-a-pack-with-example = { cli-is-a-pack }, como { $file }
cli-is-a-deck = esto es una presentación, no un laberinto; en un archivo .toml, `talk` la presenta y `render` la imprime
