class Solution {
public:
    int maxProduct(vector<int>& nums) {
        int best = nums[0], high = nums[0], low = nums[0];
        for (int i = 1; i < nums.size(); i++) {
            if (nums[i] < 0) { // it turns the lowest product into the highest
                swap(high, low);
            }
            high = max(nums[i], high * nums[i]);
            low = min(nums[i], low * nums[i]);
            best = max(best, high);
        }
        return best;
    }
};
