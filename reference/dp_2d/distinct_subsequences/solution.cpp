class Solution {
public:
    int numDistinct(string s, string t) {
        int n = t.size();
        vector<unsigned> ways(n + 1); // ways[j] spells the first j letters of t
        ways[0] = 1;
        for (char letter : s) {
            for (int j = n; j >= 1; j--) { // downwards: use this letter once
                if (t[j - 1] == letter) ways[j] += ways[j - 1];
            }
        }
        return ways[n];
    }
};
