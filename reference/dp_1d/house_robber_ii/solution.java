class Solution {
    public int rob(int[] nums) {
        int n = nums.length;
        if (n == 1) return nums[0]; // both rows would be empty
        return Math.max(robRow(nums, 1, n), robRow(nums, 0, n - 1));
    }

    private int robRow(int[] nums, int start, int end) {
        int twoBack = 0, oneBack = 0;
        for (int i = start; i < end; i++) {
            int here = Math.max(oneBack, twoBack + nums[i]);
            twoBack = oneBack;
            oneBack = here;
        }
        return oneBack;
    }
}
