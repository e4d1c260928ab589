class Solution {
    public boolean canPartition(int[] nums) {
        int whole = Arrays.stream(nums).sum();
        if (whole % 2 == 1) return false;
        int half = whole / 2;
        boolean[] reachable = new boolean[half + 1];
        reachable[0] = true;
        for (int value : nums) {
            // Downwards: use the value once.
            for (int total = half; total >= value; total--) {
                if (reachable[total - value]) reachable[total] = true;
            }
        }
        return reachable[half];
    }
}
