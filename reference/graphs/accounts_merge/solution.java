class Solution {
    public List<List<String>> accountsMerge(List<List<String>> accounts) {
        int[] parent = IntStream.range(0, accounts.size()).toArray();
        Map<String, Integer> firstHolder = new HashMap<>();
        for (int i = 0; i < accounts.size(); i++) {
            for (int place = 1; place < accounts.get(i).size(); place++) {
                String email = accounts.get(i).get(place);
                if (!firstHolder.containsKey(email)) firstHolder.put(email, i);
                int root = find(parent, firstHolder.get(email));
                parent[find(parent, i)] = root;
            }
        }
        Map<Integer, List<String>> groups = new HashMap<>();
        for (String email : firstHolder.keySet()) {
            // The root, not just the parent.
            int root = find(parent, firstHolder.get(email));
            groups.computeIfAbsent(root, absent -> new ArrayList<>()).add(email);
        }
        List<List<String>> merged = new ArrayList<>();
        groups.forEach((root, emails) -> {
            Collections.sort(emails);
            emails.add(0, accounts.get(root).get(0));
            merged.add(emails);
        });
        return merged;
    }

    private int find(int[] parent, int node) {
        while (parent[node] != node) {
            parent[node] = parent[parent[node]];
            node = parent[node];
        }
        return node;
    }
}
