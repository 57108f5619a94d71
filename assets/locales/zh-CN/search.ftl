### Model-translated.

search-title-bfs = BFS
search-title-dfs = DFS
search-title-dfs-all = DFS（所有路径）
search-title-astar = A*
search-title-greedy = 贪心
search-title-dijkstra = Dijkstra
search-title-stack = 栈搜索
search-title-iddfs = 迭代加深
search-title-bidirectional = 双向 BFS

search-subject-dfs-all = 全路径 DFS
search-subject-greedy = 贪心搜索
search-subject-stack = 栈搜索
