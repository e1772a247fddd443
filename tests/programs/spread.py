import sys
from collections import deque

cols, rows = map(int, input().split())
box: list[list[int]] = [list(map(int, line.split())) for line in sys.stdin]
ripe = [(r, c) for r in range(rows) for c in range(cols) if box[r][c] == 1]


def flood(sources: list[tuple[int, int]]) -> int:
    last = 0
    queue = deque()
    for r, c in sources:
        queue.append((r, c, 0))
    while queue:
        r, c, last = queue.popleft()
        for dr, dc in ((0, -1), (-1, 0), (0, 1), (1, 0)):
            y, x = r + dr, c + dc
            if not (0 <= y < rows and 0 <= x < cols):
                continue
            if box[y][x] != 0:
                continue
            box[y][x] = 1
            queue.append((y, x, last + 1))
    return last


days = flood(ripe)
print(-1 if any(0 in row for row in box) else days)
