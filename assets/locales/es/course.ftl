### Model-translated.

course-keys = Curso
course-empty = Ninguna escena de esta presentación tiene un `exercise`.
course-about = Elige qué saca una búsqueda en cada paso, o crea un laberinto o un grafo que la engañe. Llevas { $done } de { $all }.
course-previous = Anterior
course-next = Siguiente
course-tip-choose = elegir
course-tip-begin = empezar
course-as-talk = Como charla
course-copy-link = Copiar enlace
course-change-graph = Cambia un grafo
course-draw-maze = Crea un laberinto
