// BOJ 2206 and 14442: BFS that enters a cell again only with more breaks left. Clean input only.
#include <cstdio>
#include <cstring>
#include <vector>

struct Entry {
    int cell, left;
};

static char line[64];
static char wall[1002 * 1002];
static signed char best[1002 * 1002];

int main() {
    int rows, cols, breaks = 1;
    if (!fgets(line, sizeof line, stdin) || sscanf(line, "%d %d %d", &rows, &cols, &breaks) < 2) return 2;
    const int width = cols + 1, start = width, exit = rows * width + cols - 1;
    if (fread(wall + width, 1, rows * width, stdin) != size_t(rows * width)) return 2;
    memset(best, 127, sizeof best);
    for (int row = 1; row <= rows; row++) memset(best + row * width, -1, cols);

    std::vector<Entry> level{{start, breaks}}, next;
    best[start] = breaks;
    for (int cells = 1; !level.empty(); cells++) {
        if (best[exit] >= 0) return printf("%d\n", cells), 0;
        next.clear();
        for (Entry from : level) {
            for (int step : {-1, 1, -width, width}) {
                const int cell = from.cell + step, left = from.left - (wall[cell] & 1);
                if (left > best[cell]) {
                    best[cell] = left;
                    next.push_back({cell, left});
                }
            }
        }
        level.swap(next);
    }
    puts("-1");
}
