class Solution {
public:
    int candy(vector<int>& ratings) {
        int n = ratings.size();
        vector<int> sweets(n, 1);
        for (int i = 1; i < n; i++) {
            if (ratings[i] > ratings[i - 1]) sweets[i] = sweets[i - 1] + 1;
        }
        for (int i = n - 2; i >= 0; i--) {
            if (ratings[i] > ratings[i + 1]) sweets[i] = max(sweets[i], sweets[i + 1] + 1);
        }
        return accumulate(sweets.begin(), sweets.end(), 0);
    }
};
