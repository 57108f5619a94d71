### Model-translated.

legend-is-this-it = ¿Es este tu laberinto?
legend-which-one = ¿Cuál es tu laberinto?
legend-cause = { $cause }.
legend-quoted = «{ $words }»
legend-choose-roles = Elegir cada papel
legend-tip-choose = elegir
legend-tip-open = abrir
legend-tip-role = papel

legend-where-are-ends = ¿Dónde están el inicio y el rehén?
legend-what-colours = ¿Qué es cada color? Pulsa otra vez un papel para quitarlo.
legend-what-symbols = ¿Qué es cada símbolo? Pulsa otra vez un papel para quitarlo.
legend-previous = Símbolo anterior
legend-next = Símbolo siguiente
legend-place = { $number } de { $total }
legend-space = espacio

legend-wall = Muro
legend-floor = Suelo
legend-start = Inicio
legend-hostage = Rehén
legend-mud = Barro
legend-symbol-is = { $symbol }: { $role }

legend-copy = Copiar opciones
legend-copied = Opciones copiadas, para la línea de comandos.
legend-edit = Editar
legend-open = Abrir

legend-error-in-line = Línea { $line }: { $error }
legend-no-role-yet = aquí hay un símbolo que aún no tiene papel
legend-pick-reading = Abre y elige una lectura
legend-cannot-open = Aún no se puede abrir
legend-click-start = Marca el inicio
legend-click-hostage = Marca al rehén
legend-reading = Leyendo…
legend-no-route = Sin ruta
