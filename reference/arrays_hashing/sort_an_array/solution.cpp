class Solution {
public:
    vector<int> sortArray(vector<int>& nums) {
        if (nums.size() <= 1) return nums;
        int middle = nums.size() / 2;
        vector<int> left(nums.begin(), nums.begin() + middle);
        vector<int> right(nums.begin() + middle, nums.end());
        sortArray(left);
        sortArray(right);
        int i = 0, j = 0;
        while (i < left.size() || j < right.size()) {
            bool fromLeft = j == right.size() || (i < left.size() && left[i] <= right[j]);
            int place = i + j;
            nums[place] = fromLeft ? left[i++] : right[j++];
        }
        return nums;
    }
};
