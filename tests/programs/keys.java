// BOJ 1194 with a class for its entries, a level at a time.
import java.util.*;

public class Maze {
    static class Node {
        final int keys, x, y;
        Node(int keys, int x, int y) { this.keys = keys; this.x = x; this.y = y; }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), cols = in.nextInt(), answer = -1;
        List<String> grid = new ArrayList<>();
        Queue<Node> queue = new LinkedList<>();
        for (int y = 0; y < rows; y++) {
            grid.add(in.next());
            if (grid.get(y).contains("0")) queue.offer(new Node(0, grid.get(y).indexOf('0'), y));
        }
        boolean[][][] seen = new boolean[rows][cols][64];
        int[][] moves = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
        search:
        for (int level = 1; !queue.isEmpty(); level++) {
            for (int size = queue.size(); size > 0; size--) {
                Node now = queue.poll();
                for (int[] move : moves) {
                    int x = now.x + move[0], y = now.y + move[1], keys = now.keys;
                    if (x < 0 || y < 0 || x >= cols || y >= rows) continue;
                    char tile = grid.get(y).charAt(x);
                    if (tile == '#') continue;
                    if (tile == '1') {
                        answer = level;
                        break search;
                    }
                    if (Character.isUpperCase(tile) && (keys & 1 << tile - 'A') == 0) continue;
                    if (Character.isLowerCase(tile)) keys |= 1 << tile - 'a';
                    if (seen[y][x][keys]) continue;
                    seen[y][x][keys] = true;
                    queue.offer(new Node(keys, x, y));
                }
            }
        }
        System.out.println(answer);
    }
}
