class Solution {
    public boolean validTree(int n, int[][] edges) {
        if (edges.length != n - 1) return false;
        List<List<Integer>> neighbours = new ArrayList<>();
        for (int i = 0; i < n; i++) neighbours.add(new ArrayList<>());
        for (int[] edge : edges) {
            int a = edge[0], b = edge[1];
            neighbours.get(a).add(b);
            neighbours.get(b).add(a);
        }
        Set<Integer> seen = new HashSet<>();
        visit(neighbours, seen, 0);
        return seen.size() == n;
    }

    private void visit(List<List<Integer>> neighbours, Set<Integer> seen, int node) {
        seen.add(node);
        for (int other : neighbours.get(node)) {
            if (!seen.contains(other)) visit(neighbours, seen, other);
        }
    }
}
