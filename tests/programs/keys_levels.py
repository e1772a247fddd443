"""BOJ 1194 with two lists, swapped at each level. A cell is one number, and an exit is never pushed."""
import sys

words = sys.stdin.read().split()
rows, cols = int(words[0]), int(words[1])
tiles = []
for line in words[2:]:
    for tile in line:
        tiles.append(tile)
now, seen, moves = [], set(), 0
now.append((frozenset(), tiles.index("0")))
while now:
    moves += 1
    later = []
    push = later.append
    for keys, cell in now:
        print("debug", cell, file=sys.stderr)
        for dr, dc in ((1, 0), (0, 1), (-1, 0), (0, -1)):
            r, c = cell // cols + dr, cell % cols + dc
            if r < 0 or c < 0 or r >= rows or c >= cols or tiles[r * cols + c] == "#":
                continue
            tile = tiles[r * cols + c]
            if tile == "1":
                print(moves)
                sys.exit()
            if tile.isupper() and tile.lower() not in keys:
                continue
            state = (keys | {tile} if tile.islower() else keys, r * cols + c)
            if state not in seen:
                seen.add(state)
                push(state)
    now = later
print(-1)
