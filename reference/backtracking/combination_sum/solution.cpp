class Solution {
public:
    vector<vector<int>> combinationSum(vector<int>& candidates, int target) {
        extend(candidates, 0, target);
        return found;
    }

private:
    vector<vector<int>> found;
    vector<int> path;

    void extend(const vector<int>& candidates, size_t start, int left) {
        if (left == 0) found.push_back(path);
        if (left <= 0) return;
        for (size_t i = start; i < candidates.size(); i++) {
            path.push_back(candidates[i]);
            extend(candidates, i, left - candidates[i]);  // stay on i: it may be used again
            path.pop_back();
        }
    }
};
