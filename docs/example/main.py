"""BOJ 1194, with a bug in the door test that lets only door A open."""

import sys
from collections import deque

DIRECTIONS = [(0, -1), (-1, 0), (0, 1), (1, 0)]


def shortest(grid: list[str]) -> int:
    rows, cols = len(grid), len(grid[0])
    r = next(r for r in range(rows) if "0" in grid[r])
    c = grid[r].index("0")
    seen = {(r, c, 0)}
    queue = deque([(r, c, 0, 0)])
    while queue:
        r, c, keys, moves = queue.popleft()
        if grid[r][c] == "1":
            return moves
        for dr, dc in DIRECTIONS:
            nr, nc, held = r + dr, c + dc, keys
            if not (0 <= nr < rows and 0 <= nc < cols):
                continue
            tile = grid[nr][nc]
            if tile == "#":
                continue
            if tile in "ABCDEF" and keys & 1 << ord(tile) - 65 != 1:
                continue
            if tile in "abcdef":
                held |= 1 << ord(tile) - 97
            if (nr, nc, held) not in seen:
                seen.add((nr, nc, held))
                queue.append((nr, nc, held, moves + 1))
    return -1


print(shortest(sys.stdin.read().split()[2:]))
