class Solution {
    public int maxCoins(int[] nums) {
        int n = nums.length + 2;
        int[] row = new int[n];
        Arrays.fill(row, 1);
        for (int i = 0; i < nums.length; i++) row[i + 1] = nums[i];
        // For the balloons strictly between two ends.
        int[][] best = new int[n][n];
        for (int left = n - 1; left >= 0; left--) {
            for (int right = left + 2; right < n; right++) {
                for (int last = left + 1; last < right; last++) {
                    int gain = row[left] * row[last] * row[right];
                    int total = best[left][last] + gain + best[last][right];
                    best[left][right] = Math.max(best[left][right], total);
                }
            }
        }
        return best[0][n - 1];
    }
}
