import sys
from collections import deque

lines = sys.stdin.read().splitlines()
rows, cols, *rest = map(int, lines[0].split())
breaks: int = rest[0] if rest else 1
grid: list[str] = lines[1:]


def search() -> int:
    seen = {(0, 0, 0)}
    queue = deque([(0, 0, 0, 1)])
    while queue:
        r, c, broken, cells = queue.popleft()
        if (r, c) == (rows - 1, cols - 1):
            return cells
        for y, x in ((r, c - 1), (r - 1, c), (r, c + 1), (r + 1, c)):
            if not (0 <= y < rows and 0 <= x < cols):
                continue
            now = broken + int(grid[y][x])
            if now > breaks:
                continue
            if (y, x, now) in seen:
                continue
            seen.add((y, x, now))
            queue.append((y, x, now, cells + 1))
    return -1


print(search())
