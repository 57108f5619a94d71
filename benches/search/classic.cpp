// The program that a first course teaches: the fewest steps from the top left of a grid of zeros
// and ones to its bottom right, or -1.
#include <iostream>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

int main() {
    int rows, cols;
    cin >> rows >> cols;
    vector<vector<int>> wall(rows, vector<int>(cols));
    for (auto &row : wall)
        for (int &cell : row) cin >> cell;

    const int down[] = {0, 1, 0, -1}, right[] = {1, 0, -1, 0};
    vector<vector<int>> steps(rows, vector<int>(cols, -1));
    queue<pair<int, int>> waiting;
    steps[0][0] = 0;
    waiting.push({0, 0});
    while (!waiting.empty() && steps[rows - 1][cols - 1] < 0) {
        auto [row, col] = waiting.front();
        waiting.pop();
        for (int way = 0; way < 4; way++) {
            int r = row + down[way], c = col + right[way];
            if (r >= 0 && r < rows && c >= 0 && c < cols && !wall[r][c] && steps[r][c] < 0) {
                steps[r][c] = steps[row][col] + 1;
                waiting.push({r, c});
            }
        }
    }
    cout << steps[rows - 1][cols - 1] << endl;
}
