class Solution {
    public void sortColors(int[] nums) {
        int low = 0, i = 0, high = nums.length - 1;
        while (i <= high) {
            if (nums[i] == 0) {
                int held = nums[low];
                nums[low] = nums[i];
                nums[i] = held;
                low++;
                i++;
            } else if (nums[i] == 2) {
                int held = nums[high];
                nums[high] = nums[i];
                nums[i] = held;
                high--; // i stays: the value that came back is unread
            } else {
                i++;
            }
        }
    }
}
