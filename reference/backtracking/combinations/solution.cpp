class Solution {
public:
    vector<vector<int>> combine(int n, int k) {
        extend(n, 1, k);
        return found;
    }

private:
    vector<vector<int>> found;
    vector<int> path;

    void extend(int n, int start, int needed) {
        if (needed == 0) {
            found.push_back(path);
            return;
        }
        int last = n - needed + 1;  // any later, and too few numbers remain
        for (int number = start; number <= last; number++) {
            path.push_back(number);
            extend(n, number + 1, needed - 1);
            path.pop_back();
        }
    }
};
