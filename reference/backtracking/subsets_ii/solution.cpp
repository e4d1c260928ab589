class Solution {
public:
    vector<vector<int>> subsetsWithDup(vector<int>& nums) {
        sort(nums.begin(), nums.end());
        extend(nums, 0);
        return found;
    }

private:
    vector<vector<int>> found;
    vector<int> path;

    void extend(const vector<int>& nums, size_t start) {
        found.push_back(path);
        for (size_t i = start; i < nums.size(); i++) {
            if (i > start && nums[i] == nums[i - 1]) continue;  // within this level only
            path.push_back(nums[i]);
            extend(nums, i + 1);
            path.pop_back();
        }
    }
};
