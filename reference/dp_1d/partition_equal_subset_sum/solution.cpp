class Solution {
public:
    bool canPartition(vector<int>& nums) {
        int whole = accumulate(nums.begin(), nums.end(), 0);
        if (whole % 2 == 1) return false;
        int half = whole / 2;
        vector<bool> reachable(half + 1);
        reachable[0] = true;
        for (int value : nums) {
            // Downwards: use the value once.
            for (int total = half; total >= value; total--) {
                if (reachable[total - value]) reachable[total] = true;
            }
        }
        return reachable[half];
    }
};
