class Solution {
public:
    int findTargetSumWays(vector<int>& nums, int target) {
        memo.resize(nums.size());
        return ways(nums, 0, target);
    }

private:
    vector<unordered_map<int, int>> memo;  // by index, then by what is left of the target

    int ways(const vector<int>& nums, size_t i, int left) {
        if (i == nums.size()) return left == 0 ? 1 : 0;
        if (auto known = memo[i].find(left); known != memo[i].end()) return known->second;
        int count = ways(nums, i + 1, left - nums[i]) + ways(nums, i + 1, left + nums[i]);
        return memo[i][left] = count;
    }
};
