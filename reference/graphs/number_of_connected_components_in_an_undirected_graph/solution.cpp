class Solution {
public:
    int countComponents(int n, vector<vector<int>>& edges) {
        vector<int> parent(n);
        iota(parent.begin(), parent.end(), 0);
        int components = n;
        for (auto& edge : edges) {
            int a = edge[0], b = edge[1];
            int rootA = find(parent, a), rootB = find(parent, b);
            if (rootA == rootB) continue;
            parent[rootA] = rootB; // link the roots, not the nodes
            components--;
        }
        return components;
    }

private:
    int find(vector<int>& parent, int node) {
        while (parent[node] != node) {
            parent[node] = parent[parent[node]];
            node = parent[node];
        }
        return node;
    }
};
