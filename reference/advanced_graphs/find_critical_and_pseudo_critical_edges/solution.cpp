class Solution {
public:
    vector<vector<int>> findCriticalAndPseudoCriticalEdges(int n,
                                                           vector<vector<int>>& edges) {
        vector<int> byWeight(edges.size());
        iota(byWeight.begin(), byWeight.end(), 0);
        sort(byWeight.begin(), byWeight.end(),
             [&](int a, int b) { return edges[a][2] < edges[b][2]; });
        int best = treeWeight(n, edges, byWeight);
        vector<int> critical, pseudo;
        for (int index = 0; index < edges.size(); index++) {
            vector<int> others;
            for (int other : byWeight) {
                if (other != index) others.push_back(other);
            }
            if (treeWeight(n, edges, others) > best) {
                critical.push_back(index);
                continue;
            }
            others.insert(others.begin(), index);
            if (treeWeight(n, edges, others) == best) pseudo.push_back(index);
        }
        return {critical, pseudo};
    }

private:
    int treeWeight(int n, vector<vector<int>>& edges, vector<int>& order) {
        vector<int> parent(n);
        iota(parent.begin(), parent.end(), 0);
        int total = 0, taken = 0;
        for (int index : order) {
            int rootA = find(parent, edges[index][0]),
                rootB = find(parent, edges[index][1]);
            if (rootA == rootB) continue;
            parent[rootA] = rootB;
            total += edges[index][2];
            taken++;
        }
        return taken == n - 1 ? total : INT_MAX;
    }

    int find(vector<int>& parent, int node) {
        while (parent[node] != node) {
            parent[node] = parent[parent[node]];
            node = parent[node];
        }
        return node;
    }
};
