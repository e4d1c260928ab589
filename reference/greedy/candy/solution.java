class Solution {
    public int candy(int[] ratings) {
        int n = ratings.length;
        int[] sweets = new int[n];
        Arrays.fill(sweets, 1);
        for (int i = 1; i < n; i++) {
            if (ratings[i] > ratings[i - 1]) sweets[i] = sweets[i - 1] + 1;
        }
        for (int i = n - 2; i >= 0; i--) {
            if (ratings[i] > ratings[i + 1]) {
                sweets[i] = Math.max(sweets[i], sweets[i + 1] + 1);
            }
        }
        return Arrays.stream(sweets).sum();
    }
}
