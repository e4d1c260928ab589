class Solution {
public:
    vector<vector<int>> subsets(vector<int>& nums) {
        decide(nums, 0);
        return found;
    }

private:
    vector<vector<int>> found;
    vector<int> path;

    void decide(const vector<int>& nums, size_t i) {
        if (i == nums.size()) {
            found.push_back(path);
            return;
        }
        path.push_back(nums[i]);
        decide(nums, i + 1);
        path.pop_back();
        decide(nums, i + 1);
    }
};
