// A right solution to BOJ 17267, as people save them: in a package, and not in a file of its class's name.
package boj.bfs;

import java.util.ArrayDeque;
import java.util.Scanner;

public class 상남자_17267 {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), cols = in.nextInt(), lefts = in.nextInt(), rights = in.nextInt(), reached = 0;
        char[][] grid = new char[rows][];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        for (int r = 0; r < rows; r++) {
            String row = in.next();
            grid[r] = row.toCharArray();
            if (row.contains("2")) queue.add(new int[] {r, row.indexOf('2'), lefts, rights});
        }
        int[] down = {-1, 1, 0, 0}, right = {0, 0, -1, 1};
        for (; !queue.isEmpty(); reached++) {
            int[] at = queue.poll();
            for (int d = 0; d < 4; d++) {
                int[] to = {at[0] + down[d], at[1] + right[d], at[2] - (d == 2 ? 1 : 0), at[3] - (d == 3 ? 1 : 0)};
                if (to[0] < 0 || to[0] >= rows || to[1] < 0 || to[1] >= cols || to[2] < 0 || to[3] < 0) continue;
                if (grid[to[0]][to[1]] != '0') continue;
                grid[to[0]][to[1]] = '2';
                if (d < 2) queue.addFirst(to);
                else queue.addLast(to);
            }
        }
        System.out.println(reached);
    }
}
