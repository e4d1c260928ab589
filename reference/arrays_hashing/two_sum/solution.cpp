class Solution {
public:
    vector<int> twoSum(vector<int>& nums, int target) {
        unordered_map<int, int> indexOf;
        for (int i = 0; i < nums.size(); i++) {
            int partner = target - nums[i];
            if (indexOf.contains(partner)) return {indexOf[partner], i};
            indexOf[nums[i]] = i; // only now, or a value could pair with itself
        }
        return {};
    }
};
