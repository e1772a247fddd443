import heapq

cols, rows = map(int, input().split())
grid: list[str] = [input() for _ in range(rows)]
best = {(0, 0): 0}
heap = [(0, 0, 0)]
while heap:
    cost, r, c = heapq.heappop(heap)
    if cost > best[r, c]:
        continue
    for dr, dc in ((0, -1), (-1, 0), (0, 1), (1, 0)):
        y, x = r + dr, c + dc
        if not (0 <= y < rows and 0 <= x < cols):
            continue
        total = cost + int(grid[y][x])
        if total < best.get((y, x), 10**9):
            best[y, x] = total
            heapq.heappush(heap, (total, y, x))
print(best[rows - 1, cols - 1])
