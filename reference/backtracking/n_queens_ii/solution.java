class Solution {
    private final Set<Integer> columns = new HashSet<>();
    private final Set<Integer> falling = new HashSet<>();
    private final Set<Integer> rising = new HashSet<>();

    public int totalNQueens(int n) {
        return count(n, 0);
    }

    private int count(int n, int r) {
        if (r == n) return 1;
        int ways = 0;
        for (int c = 0; c < n; c++) {
            if (columns.contains(c) || falling.contains(r - c) || rising.contains(r + c)) {
                continue;
            }
            columns.add(c);
            falling.add(r - c);
            rising.add(r + c);
            ways += count(n, r + 1);
            rising.remove(r + c);
            falling.remove(r - c);
            columns.remove(c);
        }
        return ways;
    }
}
