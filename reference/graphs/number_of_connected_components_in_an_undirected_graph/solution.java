class Solution {
    public int countComponents(int n, int[][] edges) {
        int[] parent = IntStream.range(0, n).toArray();
        int components = n;
        for (int[] edge : edges) {
            int a = edge[0], b = edge[1];
            int rootA = find(parent, a), rootB = find(parent, b);
            if (rootA == rootB) continue;
            parent[rootA] = rootB; // link the roots, not the nodes
            components--;
        }
        return components;
    }

    private int find(int[] parent, int node) {
        while (parent[node] != node) {
            parent[node] = parent[parent[node]];
            node = parent[node];
        }
        return node;
    }
}
