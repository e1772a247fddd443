// A right solution to BOJ 17267. The check benchmark makes wrong ones by changing a piece of it.
#include <deque>
#include <iostream>
#include <string>
#include <tuple>
#include <vector>

bool seen[1000][1000];

int main() {
    int rows, cols, lefts, rights;
    std::cin >> rows >> cols >> lefts >> rights;
    std::vector<std::string> grid(rows);
    std::deque<std::tuple<int, int, int, int>> queue;
    for (int r = 0; r < rows; r++) {
        std::cin >> grid[r];
        for (int c = 0; c < cols; c++)
            if (grid[r][c] == '2') queue.push_back({r, c, lefts, rights}), seen[r][c] = true;
    }
    const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};
    int reached = 0;
    while (!queue.empty()) {
        auto [r, c, l, m] = queue.front();
        queue.pop_front();
        reached++;
        for (int d = 0; d < 4; d++) {
            int y = r + down[d], x = c + right[d], left_over = l - (d == 2), right_over = m - (d == 3);
            if (y < 0 || y >= rows || x < 0 || x >= cols || grid[y][x] == '1' || seen[y][x]) continue;
            if (left_over < 0 || right_over < 0) continue;
            seen[y][x] = true;
            if (d < 2) queue.push_front({y, x, left_over, right_over});
            else queue.push_back({y, x, left_over, right_over});
        }
    }
    std::cout << reached << '\n';
}
