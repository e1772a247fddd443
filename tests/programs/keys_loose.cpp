// BOJ 1194 with a queue for each field, and the moves in a function.
#include <bits/stdc++.h>
using namespace std;

int rows, cols, moves[50][50][64];
string grid[50];
queue<int> xs, ys, masks;

bool is_open(int y, int x, int keys) {
    if (y < 0 || x < 0 || y >= rows || x >= cols) return false;
    return grid[y][x] != '#' && (!isupper(grid[y][x]) || keys >> (grid[y][x] - 'A') & 1);
}

int main() {
    cin >> rows >> cols;
    for (int y = 0; y < rows; y++) {
        cin >> grid[y];
        for (int x = 0; x < cols; x++)
            if (grid[y][x] == '0') ys.push(y), xs.push(x), masks.push(0), moves[y][x][0] = 1;
    }
    while (xs.size()) {
        int x = xs.front(), y = ys.front(), held = masks.front();
        xs.pop(), ys.pop(), masks.pop();
        if (grid[y][x] == '1') {
            cout << moves[y][x][held] - 1;
            exit(0);
        }
        for (auto [down, right] : {pair{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
            int ny = y + down, nx = x + right;
            if (!is_open(ny, nx, held)) continue;
            int keys = islower(grid[ny][nx]) ? held | 1 << (grid[ny][nx] - 'a') : held;
            if (moves[ny][nx][keys]) continue;
            moves[ny][nx][keys] = moves[y][x][held] + 1;
            ys.push(ny);
            xs.push(nx);
            masks.push(keys);
        }
    }
    cout << -1;
}
