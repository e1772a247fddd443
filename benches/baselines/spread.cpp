// BOJ 7576: BFS from every ripe cell, on one flat queue. Clean input only.
#include <cstdio>
#include <initializer_list>

static char text[3 * 1000 * 1000 + 1];
static bool unripe[1002 * 1002];
static int queue[1000 * 1000];

int main() {
    int rows, cols;
    if (scanf("%d %d ", &cols, &rows) != 2 || !fread(text, 1, sizeof text, stdin)) return 2;
    const int width = cols + 1;
    const char* at = text;
    int tail = 0, remaining = 0;
    for (int row = 1; row <= rows; row++) {
        for (int cell = row * width; cell < row * width + cols; cell++) {
            unripe[cell] = *at == '0';
            remaining += *at == '0';
            if (*at == '1') queue[tail++] = cell;
            at += 2 + (*at == '-');
        }
    }
    int days = 0;
    for (int head = 0; head < tail && remaining > 0; days++) {
        for (const int end = tail; head < end; head++) {
            for (int step : {-1, 1, -width, width}) {
                const int cell = queue[head] + step;
                if (unripe[cell]) {
                    unripe[cell] = false;
                    remaining--;
                    queue[tail++] = cell;
                }
            }
        }
    }
    printf("%d\n", remaining > 0 ? -1 : days);
}
