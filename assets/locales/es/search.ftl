### Model-translated.

search-title-bfs = BFS
search-title-dfs = DFS
search-title-dfs-all = DFS exhaustivo
search-title-astar = A*
search-title-greedy = Voraz
search-title-dijkstra = Dijkstra
search-title-stack = Con pila
search-title-iddfs = DFS iterativo
search-title-bidirectional = BFS bidireccional

search-subject-dfs-all = DFS exhaustivo
search-subject-greedy = Voraz
search-subject-stack = Búsqueda con pila
