class Solution {
public:
    int maxTurbulenceSize(vector<int>& arr) {
        int best = 1, up = 1, down = 1;
        for (int i = 1; i < arr.size(); i++) {
            if (arr[i] > arr[i - 1]) {
                up = down + 1;
                down = 1;
            } else if (arr[i] < arr[i - 1]) {
                down = up + 1;
                up = 1;
            } else {
                up = down = 1;
            }
            best = max({best, up, down});
        }
        return best;
    }
};
