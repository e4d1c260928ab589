class Solution {
public:
    int combinationSum4(vector<int>& nums, int target) {
        // Unsigned: counts that never feed the answer can overflow, which is undefined for int.
        vector<unsigned> ways(target + 1);
        ways[0] = 1;
        for (int total = 1; total <= target; total++) {  // totals outermost: any value may come last
            for (int value : nums) {
                if (value <= total) ways[total] += ways[total - value];
            }
        }
        return ways[target];
    }
};
