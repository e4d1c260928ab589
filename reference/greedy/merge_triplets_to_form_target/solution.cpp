class Solution {
public:
    bool mergeTriplets(vector<vector<int>>& triplets, vector<int>& target) {
        int x = target[0], y = target[1], z = target[2];
        vector<int> merged = {0, 0, 0};
        for (auto& triplet : triplets) {
            if (triplet[0] > x || triplet[1] > y || triplet[2] > z) continue;
            for (int i = 0; i < 3; i++) merged[i] = max(merged[i], triplet[i]);
        }
        return merged == target;
    }
};
