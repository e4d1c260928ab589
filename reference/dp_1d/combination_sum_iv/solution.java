class Solution {
    public int combinationSum4(int[] nums, int target) {
        int[] ways = new int[target + 1]; // a count that overflows never feeds the answer
        ways[0] = 1;
        for (int total = 1; total <= target; total++) { // totals outermost: any value may come last
            for (int value : nums) {
                if (value <= total) ways[total] += ways[total - value];
            }
        }
        return ways[target];
    }
}
