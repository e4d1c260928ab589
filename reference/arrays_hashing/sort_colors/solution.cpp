class Solution {
public:
    void sortColors(vector<int>& nums) {
        int low = 0, i = 0, high = nums.size() - 1;
        while (i <= high) {
            if (nums[i] == 0) {
                swap(nums[low], nums[i]);
                low++;
                i++;
            } else if (nums[i] == 2) {
                swap(nums[high], nums[i]);
                high--; // i stays: the value that came back is unread
            } else {
                i++;
            }
        }
    }
};
