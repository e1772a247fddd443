
// Goes after a `class Solution`. Calls its method as LeetCode does, and prints what it returns.
final class GridscopeLeetCode {
    public static void main(java.lang.String[] arguments) throws java.lang.Throwable {
        java.io.BufferedReader input = new java.io.BufferedReader(new java.io.InputStreamReader(java.lang.System.in));
        java.lang.String list = input.readLine();
        // In a list of strings, every second part is between quotes.
        java.lang.String[] parts = list.split("\"");
        java.lang.String[] rows = new java.lang.String[parts.length / 2];
        for (int row = 0; row < rows.length; row++) rows[row] = parts[2 * row + 1];

        java.lang.String[] lists = list.startsWith("[[") ? list.substring(2, list.length() - 2).split("\\],\\[") : new java.lang.String[0];
        int[][] grid = new int[lists.length][];
        for (int row = 0; row < grid.length; row++) {
            java.lang.String[] cells = lists[row].split(",");
            grid[row] = new int[cells.length];
            for (int col = 0; col < cells.length; col++) grid[row][col] = java.lang.Integer.parseInt(cells[col]);
        }
        java.lang.String number = input.readLine();
        int k = number == null ? 0 : (int) java.lang.Long.parseLong(number);

        // What the program prints is no part of its answer.
        java.io.PrintStream answer = java.lang.System.out;
        java.lang.System.setOut(java.lang.System.err);
        answer.println(new Solution().GRIDSCOPE_CALL);
    }
}
