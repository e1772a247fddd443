"""BOJ 1194 with a list for a queue, and a generator that leaves out the walls. It marks on popping."""
rows, cols = map(int, input().split())
grid = [input() for _ in range(rows)]


def around(r, c):
    for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if 0 <= y < rows and 0 <= x < cols and grid[y][x] != "#":
            yield y, x


queue = [((r, c), frozenset(), 0) for r in range(rows) for c in range(cols) if grid[r][c] == "0"]
seen = set()
while queue:
    (r, c), keys, moves = queue.pop(0)
    if (r, c, keys) in seen:
        continue  # It has had its turn.
    seen.add((r, c, keys))
    if grid[r][c] == "1":
        print(moves)
        break
    for y, x in around(r, c):
        tile = grid[y][x]
        if tile.isupper() and tile.lower() not in keys:
            continue
        queue.append(((y, x), keys | {tile} if tile.islower() else keys, moves + 1))
else:
    print(-1)
