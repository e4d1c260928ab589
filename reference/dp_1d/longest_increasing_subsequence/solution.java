class Solution {
    public int lengthOfLIS(int[] nums) {
        int[] ending = new int[nums.length];
        Arrays.fill(ending, 1);
        for (int i = 0; i < nums.length; i++) {
            for (int j = 0; j < i; j++) {
                if (nums[j] < nums[i]) ending[i] = Math.max(ending[i], ending[j] + 1);
            }
        }
        return Arrays.stream(ending).max().getAsInt(); // the best may end anywhere
    }
}
