### Model-translated.

grading-case-untitled = { $subject ->
    [maze] El laberinto
   *[graph] El grafo
}

grading-case-corridor = Un pasillo
grading-case-fork = Una bifurcación
grading-case-two-ways = Dos rodeos, y sin ruta
grading-case-open-edges = Bordes abiertos
grading-case-round-the-mud = Rodear el barro
grading-case-room = Una sala, y sin ruta
grading-case-cheaper-way = Aparece un camino más barato
grading-case-branches = Ramas, y sin ruta
grading-case-wall = Un muro en medio
grading-case-marshland = Un pantano
grading-case-everything = Un poco de todo
grading-case-road = Un camino
grading-case-one-way = Calles de un solo sentido, y sin ruta
grading-case-direct-way = El camino directo cuesta más
grading-case-rings = Ciclos, y sin ruta
grading-case-misleads = La estimación engaña

grading-case-fresh-maze = Un laberinto nuevo de { $size }
grading-case-fresh-maze-without-route = Un laberinto nuevo de { $size }, y sin ruta
grading-case-large-maze = Un laberinto grande de { $size }, y sin ruta
grading-case-fresh-graph = Un grafo nuevo de { $nodes } nodos
grading-case-fresh-graph-without-route = Un grafo nuevo de { $nodes } nodos, y sin ruta
grading-case-large-graph = Un grafo grande de { $nodes } nodos, y sin ruta
