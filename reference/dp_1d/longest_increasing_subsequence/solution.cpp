class Solution {
public:
    int lengthOfLIS(vector<int>& nums) {
        vector<int> ending(nums.size(), 1);
        for (int i = 0; i < nums.size(); i++) {
            for (int j = 0; j < i; j++) {
                if (nums[j] < nums[i]) ending[i] = max(ending[i], ending[j] + 1);
            }
        }
        return *max_element(ending.begin(), ending.end()); // the best may end anywhere
    }
};
