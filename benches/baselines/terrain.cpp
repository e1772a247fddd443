// Bare rows of digits: Dijkstra's algorithm with a ring of buckets. Clean input only.
#include <cstdio>
#include <cstring>
#include <vector>

static char text[1002 * 1002];

int main() {
    // A line break borders each row, and zeros lie above and below.
    char* const map = text + 1001;
    const int length = fread(map, 1, 1000 * 1001, stdin);
    const int width = strchr(map, '\n') - map + 1, exit = length - 2;

    std::vector<int> buckets[16];
    buckets[0].push_back(0);
    map[0] = 0;
    for (int total = 0;; total++) {
        std::vector<int>& bucket = buckets[total % 16];
        while (!bucket.empty()) {
            const int from = bucket.back();
            bucket.pop_back();
            if (from == exit) return printf("%d\n", total), 0;
            for (int step : {-1, 1, -width, width}) {
                const int cell = from + step;
                if (map[cell] >= '0') {
                    buckets[(total + map[cell] - '0') % 16].push_back(cell);
                    map[cell] = 0;
                }
            }
        }
    }
}
