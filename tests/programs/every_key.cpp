// A right solution to LeetCode 864, which leaves its headers to the judge.
class Solution {
    bool seen[30][30][64] = {};

public:
    int shortestPathAllKeys(vector<string>& grid) {
        int rows = grid.size(), cols = grid[0].size(), every_key = 0;
        queue<array<int, 4>> waiting;
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++) {
                if (islower(grid[r][c])) every_key |= 1 << (grid[r][c] - 'a');
                if (grid[r][c] == '@') waiting.push({r, c, 0, 0});
            }
        const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};
        while (!waiting.empty()) {
            auto [r, c, keys, moves] = waiting.front();
            waiting.pop();
            if (keys == every_key) return printf("found after %d\n", moves), moves;
            for (int d = 0; d < 4; d++) {
                int y = r + down[d], x = c + right[d], held = keys;
                if (y < 0 || y >= rows || x < 0 || x >= cols || grid[y][x] == '#') continue;
                if (isupper(grid[y][x]) && (keys & 1 << (grid[y][x] - 'A')) == 0) continue;
                if (islower(grid[y][x])) held |= 1 << (grid[y][x] - 'a');
                if (seen[y][x][held]) continue;
                seen[y][x][held] = true;
                waiting.push({y, x, held, moves + 1});
            }
        }
        return -1;
    }
};

int main() {
    cout << "a test of its own";
}
