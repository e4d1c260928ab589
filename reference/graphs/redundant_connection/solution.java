class Solution {
    public int[] findRedundantConnection(int[][] edges) {
        // Nodes are numbered from 1.
        int[] parent = IntStream.range(0, edges.length + 1).toArray();
        for (int[] edge : edges) {
            int rootA = find(parent, edge[0]), rootB = find(parent, edge[1]);
            if (rootA == rootB) return edge;
            parent[rootA] = rootB;
        }
        return new int[0];
    }

    private int find(int[] parent, int node) {
        while (parent[node] != node) {
            parent[node] = parent[parent[node]];
            node = parent[node];
        }
        return node;
    }
}
