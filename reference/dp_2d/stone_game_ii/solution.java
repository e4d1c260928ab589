class Solution {
    public int stoneGameII(int[] piles) {
        int n = piles.length;
        int[][] memo = new int[n][n + 1];
        for (int[] row : memo) Arrays.fill(row, Integer.MIN_VALUE);
        return (Arrays.stream(piles).sum() + lead(piles, memo, 0, 1)) / 2;
    }

    // How far ahead the mover can finish on the piles from i.
    private int lead(int[] piles, int[][] memo, int i, int m) {
        if (i == piles.length) return 0;
        if (memo[i][m] != Integer.MIN_VALUE) return memo[i][m];
        int best = Integer.MIN_VALUE, taken = 0;
        for (int count = 1; count <= 2 * m && i + count <= piles.length; count++) {
            taken += piles[i + count - 1];
            best = Math.max(best, taken - lead(piles, memo, i + count, Math.max(m, count)));
        }
        memo[i][m] = best;
        return best;
    }
}
