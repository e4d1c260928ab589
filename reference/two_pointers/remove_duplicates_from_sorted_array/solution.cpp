class Solution {
public:
    int removeDuplicates(vector<int>& nums) {
        int kept = 1;
        for (int i = 1; i < nums.size(); i++) {
            if (nums[i] != nums[kept - 1]) nums[kept++] = nums[i];
        }
        return kept;
    }
};
