// A right solution to BOJ 16918 and 16919. The check benchmark makes wrong ones by changing a piece of it.
#include <iostream>
#include <string>
#include <vector>

int main() {
    int rows, cols, second;
    std::cin >> rows >> cols >> second;
    std::vector<std::string> grid(rows);
    for (auto &row : grid) std::cin >> row;
    const std::vector<std::string> full(rows, std::string(cols, 'O'));
    const int down[] = {0, -1, 1, 0, 0}, right[] = {0, 0, 0, -1, 1};
    int blasts = second == 1 ? 0 : second % 4 == 3 ? 1 : 2;
    while (blasts--) {
        auto next = full;
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++)
                for (int d = 0; d < 5 && grid[r][c] == 'O'; d++) {
                    int y = r + down[d], x = c + right[d];
                    if (y >= 0 && y < rows && x >= 0 && x < cols) next[y][x] = '.';
                }
        grid = next;
    }
    for (auto &row : second % 2 == 0 ? full : grid) std::cout << row << '\n';
}
