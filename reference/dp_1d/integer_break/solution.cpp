class Solution {
public:
    int integerBreak(int n) {
        vector<int> best(n + 1); // with at least one cut
        for (int length = 2; length <= n; length++) {
            for (int piece = 1; piece < length; piece++) {
                int rest = length - piece;
                best[length] = max(best[length], piece * max(rest, best[rest]));
            }
        }
        return best[n];
    }
};
