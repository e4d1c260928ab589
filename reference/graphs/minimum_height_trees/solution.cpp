class Solution {
public:
    vector<int> findMinHeightTrees(int n, vector<vector<int>>& edges) {
        if (n == 1) return {0};
        vector<vector<int>> neighbours(n);
        for (auto& edge : edges) {
            int a = edge[0], b = edge[1];
            neighbours[a].push_back(b);
            neighbours[b].push_back(a);
        }
        vector<int> degree(n);
        vector<int> leaves;
        for (int node = 0; node < n; node++) {
            degree[node] = neighbours[node].size();
            if (degree[node] == 1) leaves.push_back(node);
        }
        int remaining = n;
        while (remaining > 2) { // count the nodes left, not the leaves
            remaining -= leaves.size();
            vector<int> nextLeaves;
            for (int leaf : leaves) {
                for (int inner : neighbours[leaf]) {
                    if (--degree[inner] == 1) nextLeaves.push_back(inner);
                }
            }
            leaves = nextLeaves;
        }
        return leaves;
    }
};
