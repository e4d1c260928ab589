class Solution {
public:
    vector<vector<string>> partition(string s) {
        cut(s, 0);
        return found;
    }

private:
    vector<vector<string>> found;
    vector<string> path;

    void cut(const string& s, size_t start) {
        if (start == s.size()) {
            found.push_back(path);
            return;
        }
        for (size_t end = start + 1; end <= s.size(); end++) {
            string piece = s.substr(start, end - start);  // a length, not an end
            if (!equal(piece.begin(), piece.end(), piece.rbegin())) continue;
            path.push_back(piece);
            cut(s, end);
            path.pop_back();
        }
    }
};
