"""A right solution to BOJ 17267."""

import sys
from collections import deque


def reached(grid: list[list[str]], lefts: int, rights: int) -> int:
    row = next(row for row, tiles in enumerate(grid) if "2" in tiles)
    col = grid[row].index("2")
    queue, count = deque([(row, col, lefts, rights)]), 0
    while queue:
        row, col, lefts, rights = queue.popleft()
        count += 1
        for y in (row - 1, row + 1):
            if 0 <= y < len(grid) and grid[y][col] == "0":
                grid[y][col] = "2"
                queue.appendleft((y, col, lefts, rights))
        for x, left_over, right_over in ((col - 1, lefts - 1, rights), (col + 1, lefts, rights - 1)):
            if 0 <= x < len(grid[0]) and grid[row][x] == "0" and left_over >= 0 and right_over >= 0:
                grid[row][x] = "2"
                queue.append((row, x, left_over, right_over))
    return count


words = sys.stdin.read().split()
print(reached([list(tiles) for tiles in words[4:]], int(words[2]), int(words[3])))
