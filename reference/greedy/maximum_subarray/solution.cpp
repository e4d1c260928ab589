class Solution {
public:
    int maxSubArray(vector<int>& nums) {
        int best = nums[0];
        int running = 0;
        for (int value : nums) {
            running = max(running, 0) + value;
            best = max(best, running);
        }
        return best;
    }
};
