class Solution {
    public int[] sortArray(int[] nums) {
        if (nums.length <= 1) return nums;
        int middle = nums.length / 2;
        int[] left = sortArray(Arrays.copyOfRange(nums, 0, middle));
        int[] right = sortArray(Arrays.copyOfRange(nums, middle, nums.length));
        int i = 0, j = 0;
        while (i < left.length || j < right.length) {
            boolean fromLeft =
                j == right.length || (i < left.length && left[i] <= right[j]);
            int place = i + j;
            nums[place] = fromLeft ? left[i++] : right[j++];
        }
        return nums;
    }
}
