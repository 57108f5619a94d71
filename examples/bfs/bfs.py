"""Breadth-first search. Grade it with: maze-rescue grade --as bfs -- python3 bfs.py"""

import sys
from collections import deque

numbers = map(int, sys.stdin.read().split())
rows, cols = next(numbers), next(numbers)
grid = [[next(numbers) for _ in range(cols)] for _ in range(rows)]  # 0 floor, 1 wall, 2 hostage
start = (next(numbers), next(numbers))
# A grid of costs follows, which BFS has no use for.

queue = deque([start])
marked = {start}
while queue:
    row, col = queue.popleft()
    print(row, col)
    if grid[row][col] == 2:
        break
    for r, c in (row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col):
        if 0 <= r < rows and 0 <= c < cols and grid[r][c] != 1 and (r, c) not in marked:
            marked.add((r, c))
            queue.append((r, c))
