"""BOJ 1194 with a heap of objects. It pushes every neighbour unseen, and tests it when it pops it."""
import heapq
from dataclasses import dataclass


@dataclass(order=True)
class Node:
    moves: int
    x: int
    y: int
    keys: str


height, width = map(int, input().split())
grid = [input() for _ in range(height)]
heap, done, answer = [], set(), -1
for y in range(height):
    if "0" in grid[y]:
        heapq.heappush(heap, Node(0, grid[y].index("0"), y, ""))
while heap:
    node = heapq.heappop(heap)
    if not (0 <= node.x < width and 0 <= node.y < height) or grid[node.y][node.x] == "#":
        continue
    tile = grid[node.y][node.x]
    if tile.isupper() and tile.lower() not in node.keys:
        continue
    keys = "".join(sorted({*node.keys, tile})) if tile.islower() else node.keys
    if (node.x, node.y, keys) in done:
        continue
    done.add((node.x, node.y, keys))
    if tile == "1":
        answer = node.moves
        break
    for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        heapq.heappush(heap, Node(node.moves + 1, node.x + dx, node.y + dy, keys))
print(answer)
