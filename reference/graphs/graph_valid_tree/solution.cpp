class Solution {
public:
    bool validTree(int n, vector<vector<int>>& edges) {
        if (edges.size() != n - 1) return false;
        vector<vector<int>> neighbours(n);
        for (auto& edge : edges) {
            int a = edge[0], b = edge[1];
            neighbours[a].push_back(b);
            neighbours[b].push_back(a);
        }
        unordered_set<int> seen;
        visit(neighbours, seen, 0);
        return seen.size() == n;
    }

private:
    void visit(vector<vector<int>>& neighbours, unordered_set<int>& seen, int node) {
        seen.insert(node);
        for (int other : neighbours[node]) {
            if (!seen.contains(other)) visit(neighbours, seen, other);
        }
    }
};
