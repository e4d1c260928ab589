class Solution {
    public int maxSubArray(int[] nums) {
        int best = nums[0];
        int running = 0;
        for (int value : nums) {
            running = Math.max(running, 0) + value;
            best = Math.max(best, running);
        }
        return best;
    }
}
