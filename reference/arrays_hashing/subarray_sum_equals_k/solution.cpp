class Solution {
public:
    int subarraySum(vector<int>& nums, int k) {
        unordered_map<int, int> seen;
        seen[0] = 1;
        int total = 0, found = 0;
        for (int value : nums) {
            total += value;
            found += seen[total - k];
            seen[total]++;
        }
        return found;
    }
};
