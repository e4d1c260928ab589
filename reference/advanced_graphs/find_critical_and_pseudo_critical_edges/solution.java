class Solution {
    public List<List<Integer>> findCriticalAndPseudoCriticalEdges(int n, int[][] edges) {
        List<Integer> byWeight =
            IntStream.range(0, edges.length)
                .boxed()
                .sorted(Comparator.comparingInt(index -> edges[index][2]))
                .toList();
        int best = treeWeight(n, edges, byWeight);
        List<Integer> critical = new ArrayList<>();
        List<Integer> pseudo = new ArrayList<>();
        for (int index = 0; index < edges.length; index++) {
            List<Integer> others = new ArrayList<>();
            for (int other : byWeight) {
                if (other != index) others.add(other);
            }
            if (treeWeight(n, edges, others) > best) {
                critical.add(index);
                continue;
            }
            others.add(0, index);
            if (treeWeight(n, edges, others) == best) pseudo.add(index);
        }
        return List.of(critical, pseudo);
    }

    private int treeWeight(int n, int[][] edges, List<Integer> order) {
        int[] parent = IntStream.range(0, n).toArray();
        int total = 0, taken = 0;
        for (int index : order) {
            int rootA = find(parent, edges[index][0]),
                rootB = find(parent, edges[index][1]);
            if (rootA == rootB) continue;
            parent[rootA] = rootB;
            total += edges[index][2];
            taken++;
        }
        return taken == n - 1 ? total : Integer.MAX_VALUE;
    }

    private int find(int[] parent, int node) {
        while (parent[node] != node) {
            parent[node] = parent[parent[node]];
            node = parent[node];
        }
        return node;
    }
}
