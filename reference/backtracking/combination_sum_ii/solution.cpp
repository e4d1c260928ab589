class Solution {
public:
    vector<vector<int>> combinationSum2(vector<int>& candidates, int target) {
        sort(candidates.begin(), candidates.end());
        extend(candidates, 0, target);
        return found;
    }

private:
    vector<vector<int>> found;
    vector<int> path;

    void extend(const vector<int>& candidates, size_t start, int left) {
        if (left == 0) {
            found.push_back(path);
            return;
        }
        for (size_t i = start; i < candidates.size() && candidates[i] <= left; i++) {
            if (i > start && candidates[i] == candidates[i - 1]) continue;
            path.push_back(candidates[i]);
            extend(candidates, i + 1, left - candidates[i]);
            path.pop_back();
        }
    }
};
