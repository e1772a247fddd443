
// Goes after a `class Solution`. Calls its method as LeetCode does, and prints what it returns.
final class GridscopeLeetCode {
    public static void main(java.lang.String[] arguments) throws java.lang.Throwable {
        java.io.BufferedReader input = new java.io.BufferedReader(new java.io.InputStreamReader(java.lang.System.in));
        // Every second part is between quotes.
        java.lang.String[] parts = input.readLine().split("\"");
        java.lang.String[] rows = new java.lang.String[parts.length / 2];
        for (int row = 0; row < rows.length; row++) rows[row] = parts[2 * row + 1];

        // What the program prints is no part of its answer.
        java.io.PrintStream answer = java.lang.System.out;
        java.lang.System.setOut(java.lang.System.err);
        answer.println(new Solution().GRIDSCOPE_METHOD(rows));
    }
}
