class Solution {
    private final List<List<String>> found = new ArrayList<>();
    private final List<String> board = new ArrayList<>();
    private boolean[] columns, falling, rising;

    public List<List<String>> solveNQueens(int n) {
        columns = new boolean[n];
        falling = new boolean[2 * n];
        rising = new boolean[2 * n];
        place(n, 0);
        return found;
    }

    private void place(int n, int r) {
        if (r == n) {
            found.add(new ArrayList<>(board));
            return;
        }
        for (int c = 0; c < n; c++) {
            int fall = r - c + n; // r - c alone can be negative
            if (columns[c] || falling[fall] || rising[r + c]) continue;
            columns[c] = falling[fall] = rising[r + c] = true;
            board.add(".".repeat(c) + "Q" + ".".repeat(n - c - 1));
            place(n, r + 1);
            board.remove(r);
            columns[c] = falling[fall] = rising[r + c] = false;
        }
    }
}
