// BOJ 1194 with a queue class of its own, and four calls of one function for the moves.
#include <iostream>
#include <string>

struct Queue {
    int items[160000][4], head = 0, tail = 0;
    void push(int r, int c, int keys, int moves) {
        items[tail][0] = r, items[tail][1] = c, items[tail][2] = keys;
        items[tail++][3] = moves;
    }
    int *front() { return items[head]; }
    void pop() { head++; }
} queue;
std::string grid[52];
bool seen[52][52][64];

void go(int r, int c, int keys, int moves) {
    char tile = grid[r][c];
    if (tile == '#') return;
    if (tile >= 'A' && tile <= 'F' && (keys >> (tile - 'A') & 1) == 0) return;
    if (tile >= 'a') keys |= 1 << (tile - 'a');
    if (seen[r][c][keys]) return;
    seen[r][c][keys] = true;
    queue.push(r, c, keys, moves);
}

int main() {
    int rows, cols;
    std::cin >> rows >> cols;
    grid[0] = grid[rows + 1] = std::string(cols + 2, '#');
    for (int r = 1; r <= rows; r++) std::cin >> grid[r], grid[r] = "#" + grid[r] + "#";
    for (int r = 1; r <= rows; r++)
        for (int c = 1; c <= cols; c++)
            if (grid[r][c] == '0') go(r, c, 0, 0);
    while (queue.head < queue.tail) {
        int *at = queue.front();
        queue.pop();
        if (grid[at[0]][at[1]] == '1') return std::cout << at[3], 0;
        go(at[0] - 1, at[1], at[2], at[3] + 1);
        go(at[0] + 1, at[1], at[2], at[3] + 1);
        go(at[0], at[1] - 1, at[2], at[3] + 1);
        go(at[0], at[1] + 1, at[2], at[3] + 1);
    }
    std::cout << -1;
}
