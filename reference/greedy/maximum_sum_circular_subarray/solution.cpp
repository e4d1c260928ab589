class Solution {
public:
    int maxSubarraySumCircular(vector<int>& nums) {
        int best = nums[0], worst = nums[0];
        int high = 0, low = 0; // the best and the worst run that end here
        int total = 0;
        for (int value : nums) {
            high = max(high, 0) + value;
            low = min(low, 0) + value;
            best = max(best, high);
            worst = min(worst, low);
            total += value;
        }
        return best < 0 ? best : max(best, total - worst);
    }
};
