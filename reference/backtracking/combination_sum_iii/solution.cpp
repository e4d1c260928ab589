class Solution {
public:
    vector<vector<int>> combinationSum3(int k, int n) {
        extend(1, k, n);
        return found;
    }

private:
    vector<vector<int>> found;
    vector<int> path;

    void extend(int start, int needed, int left) {
        if (needed == 0) {
            if (left == 0) found.push_back(path);
            return;  // a full group ends the branch, whatever its sum
        }
        for (int number = start; number <= min(9, left); number++) {
            path.push_back(number);
            extend(number + 1, needed - 1, left - number);
            path.pop_back();
        }
    }
};
