// The queue holds bare cells, and a table their costs, which may fall while they wait.
#include <iostream>
#include <queue>
#include <string>
#include <vector>

int main() {
    int cols, rows;
    std::cin >> cols >> rows;
    std::vector<std::string> grid(rows);
    for (auto& row : grid) std::cin >> row;
    std::vector<std::vector<int>> best(rows, std::vector<int>(cols, 1 << 30));
    const int down[] = {0, -1, 0, 1}, right[] = {-1, 0, 1, 0};
    std::queue<std::pair<int, int>> queue;
    best[0][0] = 0;
    queue.push({0, 0});
    while (!queue.empty()) {
        auto [r, c] = queue.front();
        queue.pop();
        for (int d = 0; d < 4; d++) {
            int y = r + down[d], x = c + right[d];
            if (y < 0 || y >= rows || x < 0 || x >= cols) continue;
            int cost = best[r][c] + grid[y][x] - '0';
            if (cost >= best[y][x]) continue;
            best[y][x] = cost;
            queue.push({y, x});
        }
    }
    std::cout << best[rows - 1][cols - 1] << "\n";
}
