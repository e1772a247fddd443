// BOJ 1194 with a queue of its own, counted from 1. Its globals have names that headers would take.
#include <stdio.h>
#define REP(i, n) for (int i = 0; i < (n); i++)

struct Node {
    char keys;
    short x, y;
    long long moves;
};
Node queue[52 * 52 * 64];
char map[52][53];
bool visit[52][52][64];
int dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0};

int main() {
    int rows, cols, head = 0, tail = 0;
    scanf("%d %d", &rows, &cols);
    REP(y, rows) {
        scanf("%s", map[y + 1] + 1);
        REP(x, cols) if (map[y + 1][x + 1] == '0') queue[tail++] = {0, short(x + 1), short(y + 1), 0};
    }
    while (head < tail) {
        Node now = queue[head++];
        if (map[now.y][now.x] == '1') {
            printf("%lld\n", now.moves);
            return 0;
        }
        REP(d, 4) {
            short x = now.x + dx[d], y = now.y + dy[d];
            char tile = map[y][x], keys = now.keys;
            if (tile == 0 || tile == '#') continue;
            if ('A' <= tile && tile <= 'F' && !(keys >> (tile - 'A') & 1)) continue;
            if ('a' <= tile && tile <= 'f') keys |= 1 << (tile - 'a');
            if (visit[y][x][keys]) continue;
            visit[y][x][keys] = true;
            queue[tail] = {keys, x, y, now.moves + 1};
            tail++;
        }
    }
    puts("-1");
}
