// Breadth-first search. Grade it with:
//   c++ -std=c++17 bfs.cpp -o bfs && maze-rescue grade --as bfs -- ./bfs
#include <iostream>
#include <queue>
#include <utility>
#include <vector>

int main() {
    int rows, cols;
    std::cin >> rows >> cols;
    std::vector<std::vector<int>> grid(rows, std::vector<int>(cols));  // 0 floor, 1 wall, 2 hostage
    for (auto& line : grid)
        for (int& cell : line) std::cin >> cell;
    std::pair<int, int> start;
    std::cin >> start.first >> start.second;
    // A grid of costs follows, which BFS has no use for.

    std::queue<std::pair<int, int>> queue;
    std::vector<std::vector<bool>> marked(rows, std::vector<bool>(cols));
    queue.push(start);
    marked[start.first][start.second] = true;
    const int steps[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    while (!queue.empty()) {
        auto [row, col] = queue.front();
        queue.pop();
        std::cout << row << ' ' << col << '\n';
        if (grid[row][col] == 2) break;
        for (auto& step : steps) {
            int r = row + step[0], c = col + step[1];
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            if (grid[r][c] == 1 || marked[r][c]) continue;
            marked[r][c] = true;
            queue.push({r, c});
        }
    }
}
