class Solution {
    public int maxSubarraySumCircular(int[] nums) {
        int best = nums[0], worst = nums[0];
        int high = 0, low = 0; // the best and the worst run that end here
        int total = 0;
        for (int value : nums) {
            high = Math.max(high, 0) + value;
            low = Math.min(low, 0) + value;
            best = Math.max(best, high);
            worst = Math.min(worst, low);
            total += value;
        }
        return best < 0 ? best : Math.max(best, total - worst);
    }
}
