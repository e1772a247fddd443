package leetcode.hard;

// A right solution to LeetCode 864, which leaves its imports to the judge.
public class Solution {
    public int shortestPathAllKeys(String[] grid) {
        int rows = grid.length, cols = grid[0].length(), everyKey = 0;
        Queue<int[]> waiting = new ArrayDeque<>();
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++) {
                char tile = grid[r].charAt(c);
                if (tile >= 'a') everyKey |= 1 << (tile - 'a');
                if (tile == '@') waiting.add(new int[] {r, c, 0, 0});
            }
        Set<Pair<Integer, Integer>> seen = new HashSet<>();
        int[] down = {-1, 1, 0, 0}, right = {0, 0, -1, 1};
        while (!waiting.isEmpty()) {
            int[] state = waiting.poll();
            int keys = state[2];
            if (keys == everyKey) {
                System.out.println("found after " + state[3]);
                return state[3];
            }
            for (int d = 0; d < 4; d++) {
                int y = state[0] + down[d], x = state[1] + right[d], held = keys;
                if (y < 0 || y >= rows || x < 0 || x >= cols) continue;
                char tile = grid[y].charAt(x);
                if (tile == '#') continue;
                if (Character.isUpperCase(tile) && (keys & 1 << (tile - 'A')) == 0) continue;
                if (tile >= 'a') held |= 1 << (tile - 'a');
                if (seen.add(new Pair<>(y * cols + x, held))) waiting.add(new int[] {y, x, held, state[3] + 1});
            }
        }
        return -1;
    }
}
