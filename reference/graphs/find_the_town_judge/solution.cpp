class Solution {
public:
    int findJudge(int n, vector<vector<int>>& trust) {
        vector<int> given(n + 1);
        vector<int> received(n + 1);
        for (auto& edge : trust) {
            int a = edge[0], b = edge[1];
            given[a]++;
            received[b]++;
        }
        for (int person = 1; person <= n; person++) {
            if (given[person] == 0 && received[person] == n - 1) return person;
        }
        return -1;
    }
};
