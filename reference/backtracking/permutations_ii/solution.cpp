class Solution {
public:
    vector<vector<int>> permuteUnique(vector<int>& nums) {
        sort(nums.begin(), nums.end());
        used.assign(nums.size(), false);
        arrange(nums);
        return found;
    }

private:
    vector<vector<int>> found;
    vector<int> path;
    vector<bool> used;

    void arrange(const vector<int>& nums) {
        if (path.size() == nums.size()) {
            found.push_back(path);
            return;
        }
        for (size_t i = 0; i < nums.size(); i++) {
            if (used[i]) continue;
            // The free copy before it made this same choice.
            if (i > 0 && nums[i] == nums[i - 1] && !used[i - 1]) continue;
            used[i] = true;
            path.push_back(nums[i]);
            arrange(nums);
            path.pop_back();
            used[i] = false;
        }
    }
};
