class Solution {
public:
    vector<int> findRedundantConnection(vector<vector<int>>& edges) {
        vector<int> parent(edges.size() + 1);
        iota(parent.begin(), parent.end(), 0); // nodes are numbered from 1
        for (auto& edge : edges) {
            int rootA = find(parent, edge[0]), rootB = find(parent, edge[1]);
            if (rootA == rootB) return edge;
            parent[rootA] = rootB;
        }
        return {};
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
