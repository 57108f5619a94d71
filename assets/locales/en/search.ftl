### The searches: their names, rules and step tables. $subject is `maze` or `graph`.

# Headings, tabs and buttons.
search-title-bfs = BFS
search-title-dfs = DFS
search-title-dfs-all = DFS, all paths
search-title-astar = A*
search-title-greedy = Greedy
search-title-dijkstra = Dijkstra
search-title-stack = Stack search
search-title-iddfs = Deepening DFS
search-title-bidirectional = Two-way BFS

# As the subject of a sentence, where that differs from the heading.
search-subject-dfs-all = All-paths DFS
search-subject-greedy = Greedy
search-subject-stack = Stack search
