class Solution {
public:
    string stoneGameIII(vector<int>& stoneValue) {
        int n = stoneValue.size();
        vector<int> lead(n + 1); // how far ahead the mover at i can finish
        for (int i = n - 1; i >= 0; i--) {
            int taken = 0;
            lead[i] = INT_MIN;
            for (int j = i; j < min(i + 3, n); j++) {
                taken += stoneValue[j];
                lead[i] = max(lead[i], taken - lead[j + 1]);
            }
        }
        if (lead[0] == 0) return "Tie";
        return lead[0] > 0 ? "Alice" : "Bob";
    }
};
