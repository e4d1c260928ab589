class Solution {
    public boolean stoneGame(int[] piles) {
        int n = piles.length;
        // How far ahead the mover can finish on the piles from left to right.
        int[][] lead = new int[n][n];
        for (int left = n - 1; left >= 0; left--) {
            lead[left][left] = piles[left];
            for (int right = left + 1; right < n; right++) {
                int takeLeft = piles[left] - lead[left + 1][right];
                int takeRight = piles[right] - lead[left][right - 1];
                lead[left][right] = Math.max(takeLeft, takeRight);
            }
        }
        return lead[0][n - 1] > 0;
    }
}
