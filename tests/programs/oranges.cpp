class Solution {
public:
    int orangesRotting(vector<vector<int>>& grid) {
        int rows = grid.size(), cols = grid[0].size(), fresh = 0, days = 0;
        queue<pair<int, int>> rotten;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                fresh += grid[r][c] == 1;
                if (grid[r][c] == 2) rotten.push({r, c});
            }
        }
        const int down[] = {0, -1, 0, 1}, right[] = {-1, 0, 1, 0};
        for (; fresh > 0 && !rotten.empty(); days++) {
            for (int count = rotten.size(); count > 0; count--) {
                auto [r, c] = rotten.front();
                rotten.pop();
                for (int d = 0; d < 4; d++) {
                    int y = r + down[d], x = c + right[d];
                    if (y < 0 || y >= rows || x < 0 || x >= cols) continue;
                    if (grid[y][x] != 1) continue;
                    grid[y][x] = 2;
                    fresh--;
                    rotten.push({y, x});
                }
            }
        }
        return fresh > 0 ? -1 : days;
    }
};
