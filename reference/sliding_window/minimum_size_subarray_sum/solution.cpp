class Solution {
public:
    int minSubArrayLen(int target, vector<int>& nums) {
        int best = INT_MAX;
        int left = 0, total = 0;
        for (int right = 0; right < nums.size(); right++) {
            total += nums[right];
            while (total >= target) {
                best = min(best, right - left + 1);
                total -= nums[left++];
            }
        }
        return best == INT_MAX ? 0 : best;
    }
};
