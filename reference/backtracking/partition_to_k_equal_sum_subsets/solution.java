class Solution {
    public boolean canPartitionKSubsets(int[] nums, int k) {
        int whole = Arrays.stream(nums).sum();
        if (whole % k != 0) return false;
        int target = whole / k;
        boolean[] failed = new boolean[1 << nums.length];
        return fill(nums, target, failed, 0, 0);
    }

    private boolean fill(int[] nums, int target, boolean[] failed, int used, int total) {
        if (used == (1 << nums.length) - 1) return true;
        if (failed[used]) return false;
        for (int i = 0; i < nums.length; i++) {
            if ((used & (1 << i)) != 0 || total + nums[i] > target) continue;
            if (fill(nums, target, failed, used | (1 << i), (total + nums[i]) % target)) {
                return true;
            }
        }
        failed[used] = true;
        return false;
    }
}
