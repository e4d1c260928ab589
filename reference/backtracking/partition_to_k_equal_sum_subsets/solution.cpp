class Solution {
public:
    bool canPartitionKSubsets(vector<int>& nums, int k) {
        int whole = accumulate(nums.begin(), nums.end(), 0);
        if (whole % k != 0) return false;
        int target = whole / k;
        vector<bool> failed(1 << nums.size());
        return fill(nums, target, failed, 0, 0);
    }

private:
    bool fill(vector<int>& nums, int target, vector<bool>& failed, int used, int total) {
        if (used == (1 << nums.size()) - 1) return true;
        if (failed[used]) return false;
        for (int i = 0; i < nums.size(); i++) {
            if ((used & (1 << i)) != 0 || total + nums[i] > target) continue;
            if (fill(nums, target, failed, used | (1 << i), (total + nums[i]) % target)) {
                return true;
            }
        }
        failed[used] = true;
        return false;
    }
};
