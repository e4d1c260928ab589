class Solution {
public:
    int subsetXORSum(vector<int>& nums) {
        return total(nums, 0, 0);
    }

private:
    int total(vector<int>& nums, int i, int bits) {
        if (i == nums.size()) return bits;
        int taken = total(nums, i + 1, bits ^ nums[i]);
        int leftOut = total(nums, i + 1, bits);
        return taken + leftOut;
    }
};
