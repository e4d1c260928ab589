class Solution {
public:
    int majorityElement(vector<int>& nums) {
        int candidate = nums[0], lead = 0;
        for (int value : nums) {
            if (lead == 0) candidate = value;
            lead += value == candidate ? 1 : -1;
        }
        return candidate;
    }
};
