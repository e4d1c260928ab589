class Solution {
public:
    int totalNQueens(int n) {
        return count(n, 0);
    }

private:
    unordered_set<int> columns, falling, rising;

    int count(int n, int r) {
        if (r == n) return 1;
        int ways = 0;
        for (int c = 0; c < n; c++) {
            if (columns.contains(c) || falling.contains(r - c) || rising.contains(r + c)) {
                continue;
            }
            columns.insert(c);
            falling.insert(r - c);
            rising.insert(r + c);
            ways += count(n, r + 1);
            rising.erase(r + c);
            falling.erase(r - c);
            columns.erase(c);
        }
        return ways;
    }
};
