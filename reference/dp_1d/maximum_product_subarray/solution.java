class Solution {
    public int maxProduct(int[] nums) {
        int best = nums[0], high = nums[0], low = nums[0];
        for (int i = 1; i < nums.length; i++) {
            if (nums[i] < 0) { // it turns the lowest product into the highest
                int held = high;
                high = low;
                low = held;
            }
            high = Math.max(nums[i], high * nums[i]);
            low = Math.min(nums[i], low * nums[i]);
            best = Math.max(best, high);
        }
        return best;
    }
}
