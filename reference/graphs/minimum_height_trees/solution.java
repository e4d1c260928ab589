class Solution {
    public List<Integer> findMinHeightTrees(int n, int[][] edges) {
        if (n == 1) return List.of(0);
        List<List<Integer>> neighbours = new ArrayList<>();
        for (int i = 0; i < n; i++) neighbours.add(new ArrayList<>());
        for (int[] edge : edges) {
            int a = edge[0], b = edge[1];
            neighbours.get(a).add(b);
            neighbours.get(b).add(a);
        }
        int[] degree = new int[n];
        List<Integer> leaves = new ArrayList<>();
        for (int node = 0; node < n; node++) {
            degree[node] = neighbours.get(node).size();
            if (degree[node] == 1) leaves.add(node);
        }
        int remaining = n;
        while (remaining > 2) { // count the nodes left, not the leaves
            remaining -= leaves.size();
            List<Integer> nextLeaves = new ArrayList<>();
            for (int leaf : leaves) {
                for (int inner : neighbours.get(leaf)) {
                    if (--degree[inner] == 1) nextLeaves.add(inner);
                }
            }
            leaves = nextLeaves;
        }
        return leaves;
    }
}
