class Solution {
    public int missingNumber(int[] nums) {
        int missing = nums.length; // the one number of the range that is no index
        for (int i = 0; i < nums.length; i++) missing ^= i ^ nums[i];
        return missing;
    }
}
