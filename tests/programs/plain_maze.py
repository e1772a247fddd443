"""A right solution to BOJ 2178, which counts on there being a route."""
from collections import deque

rows, cols = map(int, input().split())
grid = [input().ljust(100, "1") for _ in range(rows)] + ["1" * 100] * 100
cells = {(0, 0): 1}
queue = deque([(0, 0)])
while queue:
    r, c = queue.popleft()
    for nr, nc in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if not (0 <= nr < rows and 0 <= nc < cols):
            continue
        if grid[nr][nc] == "1" and (nr, nc) not in cells:
            cells[nr, nc] = cells[r, c] + 1
            queue.append((nr, nc))
print(cells.get((rows - 1, cols - 1), 0))
