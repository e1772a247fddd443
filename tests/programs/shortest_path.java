class Solution {
    public int shortestPath(int[][] grid, int k) {
        int rows = grid.length, cols = grid[0].length;
        int[][] best = new int[rows][cols];
        int[][] ways = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}};
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0, k + 1, 0});
        best[0][0] = k + 1;
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            if (at[0] == rows - 1 && at[1] == cols - 1) return at[3];
            for (int[] way : ways) {
                int y = at[0] + way[0], x = at[1] + way[1];
                if (y < 0 || y >= rows || x < 0 || x >= cols) continue;
                int strength = at[2] - grid[y][x];
                if (strength <= best[y][x]) continue;
                best[y][x] = strength;
                queue.add(new int[] {y, x, strength, at[3] + 1});
            }
        }
        return -1;
    }
}
