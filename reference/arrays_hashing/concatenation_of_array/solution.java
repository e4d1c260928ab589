class Solution {
    public int[] getConcatenation(int[] nums) {
        int n = nums.length;
        int[] doubled = new int[2 * n];
        for (int i = 0; i < 2 * n; i++) doubled[i] = nums[i % n];
        return doubled;
    }
}
