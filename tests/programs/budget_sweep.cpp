// BOJ 17267 with a heap of nested pairs. It pushes a whole column for one pop, and has no loop over the moves.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
#define int long long
#define put emplace
using namespace std;
typedef pair<pair<int, int>, pair<int, int>> Entry;

signed main() {
    int rows, cols, lefts, rights, count = 0;
    cin >> rows >> cols >> lefts >> rights;
    vector<string> grid;
    priority_queue<Entry> heap;
    for (int r = 0; r < rows; r++) {
        string row;
        cin >> row;
        grid.push_back(row);
        if (auto c = row.find('2') + 1) heap.push({{lefts + rights, lefts}, {r, c - 1}});
    }
    do {
        int all = heap.top().first.first, left = heap.top().first.second;
        int r = heap.top().second.first, c = heap.top().second.second;
        heap.pop();
        count++;
        for (int y = r - 1; y >= 0 && grid[y][c] == '0'; y--) {
            grid[y][c] = '2';
            heap.push({{all, left}, {y, c}});
        }
        for (int y = r + 1; y < rows && grid[y][c] == '0'; y++) {
            grid[y][c] = '2';
            heap.push({{all, left}, {y, c}});
        }
        if (left > 0) {
            if (c > 0 && grid[r][c - 1] == '0') {
                grid[r][c - 1] = '2';
                heap.put(make_pair(all - 1, left - 1), make_pair(r, c - 1));
            }
        }
        if (all - left > 0 && c + 1 < cols && grid[r][c + 1] == '0') {
            grid[r][c + 1] = '2';
            heap.put(make_pair(all - 1, left), make_pair(r, c + 1));
        }
    } while (!heap.empty());
    cout << count << endl;
}
