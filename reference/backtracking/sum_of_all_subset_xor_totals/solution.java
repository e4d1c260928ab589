class Solution {
    public int subsetXORSum(int[] nums) {
        return total(nums, 0, 0);
    }

    private int total(int[] nums, int i, int bits) {
        if (i == nums.length) return bits;
        int taken = total(nums, i + 1, bits ^ nums[i]);
        int leftOut = total(nums, i + 1, bits);
        return taken + leftOut;
    }
}
