class Solution {
    public int networkDelayTime(int[][] times, int n, int k) {
        List<List<int[]>> links = new ArrayList<>();
        for (int i = 0; i < n + 1; i++) links.add(new ArrayList<>());
        for (int[] edge : times) {
            int source = edge[0], target = edge[1], delay = edge[2];
            links.get(source).add(new int[] {target, delay});
        }
        Set<Integer> settled = new HashSet<>();
        PriorityQueue<int[]> heap = new PriorityQueue<>(Arrays::compare);
        heap.add(new int[] {0, k});
        while (!heap.isEmpty()) {
            int[] entry = heap.remove();
            int time = entry[0], node = entry[1];
            if (settled.contains(node)) continue; // an earlier entry has settled it
            settled.add(node);
            if (settled.size() == n) return time;
            for (int[] link : links.get(node)) {
                int other = link[0], delay = link[1];
                if (!settled.contains(other)) heap.add(new int[] {time + delay, other});
            }
        }
        return -1;
    }
}
