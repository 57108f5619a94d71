### Model-translated.

search-title-bfs = BFS
search-title-dfs = DFS
search-title-dfs-all = DFS, все пути
search-title-astar = A*
search-title-greedy = Жадный
search-title-dijkstra = Дейкстра
search-title-stack = Поиск со стеком
search-title-iddfs = Итеративный DFS
search-title-bidirectional = BFS с двух сторон

search-subject-dfs-all = DFS по всем путям
search-subject-greedy = Жадный поиск
search-subject-stack = Поиск со стеком
