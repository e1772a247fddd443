"""A right solution to LeetCode 864, which leaves its imports to the judge."""


class Solution:
    def shortestPathAllKeys(self, grid: List[str]) -> int:
        cells = {(r, c): tile for r, row in enumerate(grid) for c, tile in enumerate(row)}
        every_key = sum(1 << ord(tile) - 97 for tile in cells.values() if tile in ascii_lowercase)
        r, c = next(cell for cell in cells if cells[cell] == "@")
        seen = {(r, c, 0)}
        queue = deque([(r, c, 0, 0)])
        while queue:
            r, c, keys, moves = queue.popleft()
            if keys == every_key:
                print("found after", moves)
                return moves
            for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                tile, held = cells.get((nr, nc), "#"), keys
                if tile == "#":
                    continue
                if tile.isupper() and keys & 1 << ord(tile) - 65 == 0:
                    continue
                if tile.islower():
                    held |= 1 << ord(tile) - 97
                if (nr, nc, held) not in seen:
                    seen.add((nr, nc, held))
                    queue.append((nr, nc, held, moves + 1))
        return -1


print(Solution().shortestPathAllKeys(["@.a"]))
