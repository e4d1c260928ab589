class Solution {
public:
    int missingNumber(vector<int>& nums) {
        int missing = nums.size(); // the one number of the range that is no index
        for (int i = 0; i < nums.size(); i++) missing ^= i ^ nums[i];
        return missing;
    }
};
