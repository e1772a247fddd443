// A right solution to BOJ 1194. The check benchmark makes wrong ones by changing a piece of it.
#include <iostream>
#include <queue>
#include <string>
#include <tuple>
#include <vector>

int moves[50][50][64];

int main() {
    int rows, cols;
    std::cin >> rows >> cols;
    std::vector<std::string> grid(rows);
    std::queue<std::tuple<int, int, int>> queue;
    for (int r = 0; r < rows; r++) {
        std::cin >> grid[r];
        for (int c = 0; c < cols; c++)
            if (grid[r][c] == '0') queue.push({r, c, 0}), moves[r][c][0] = 1;
    }
    const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};
    for (; !queue.empty(); queue.pop()) {
        auto [r, c, held] = queue.front();
        if (grid[r][c] == '1') return std::cout << moves[r][c][held] - 1 << '\n', 0;
        for (int d = 0; d < 4; d++) {
            int y = r + down[d], x = c + right[d], keys = held;
            if (y < 0 || y >= rows || x < 0 || x >= cols) continue;
            char tile = grid[y][x];
            if (tile == '#') continue;
            if (tile >= 'A' && tile <= 'F' && (keys & 1 << (tile - 'A')) == 0) continue;
            if (tile >= 'a' && tile <= 'f') keys |= 1 << (tile - 'a');
            if (moves[y][x][keys]) continue;
            moves[y][x][keys] = moves[r][c][held] + 1;
            queue.push({y, x, keys});
        }
    }
    std::cout << "-1\n";
}
