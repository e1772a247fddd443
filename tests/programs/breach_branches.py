# BOJ 2206, with a branch for floor and another for walls.
from collections import deque

rows, cols = map(int, input().split())
grid: list[str] = [input() for _ in range(rows)]
cells = {(0, 0, 0): 1}
queue = deque(cells)
answer = -1
while queue:
    r, c, broken = queue.popleft()
    if (r, c) == (rows - 1, cols - 1):
        answer = cells[r, c, broken]
        break
    for y, x in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
        if not (0 <= y < rows and 0 <= x < cols):
            continue
        if grid[y][x] == "0" and (y, x, broken) not in cells:
            cells[y, x, broken] = cells[r, c, broken] + 1
            queue.append((y, x, broken))
        elif grid[y][x] == "1" and not broken and (y, x, 1) not in cells:
            cells[y, x, 1] = cells[r, c, broken] + 1
            queue.append((y, x, 1))
print(answer)
