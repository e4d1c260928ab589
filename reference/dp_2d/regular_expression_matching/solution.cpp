class Solution {
public:
    bool isMatch(string s, string p) {
        memo.assign(s.size() + 1, vector<int>(p.size(), -1));
        return fits(s, p, 0, 0);
    }

private:
    vector<vector<int>> memo; // -1 until it is known

    bool fits(const string& s, const string& p, int i, int j) {
        // Not when s ends: starred items may still match nothing.
        if (j == p.size()) return i == s.size();
        if (memo[i][j] >= 0) return memo[i][j];
        bool first = i < s.size() && (p[j] == s[i] || p[j] == '.');
        if (j + 1 < p.size() && p[j + 1] == '*') {
            return memo[i][j] = fits(s, p, i, j + 2) || (first && fits(s, p, i + 1, j));
        }
        return memo[i][j] = first && fits(s, p, i + 1, j + 1);
    }
};
