class Solution {
    public int[] minInterval(int[][] intervals, int[] queries) {
        Arrays.sort(intervals, Comparator.comparingInt(each -> each[0]));
        int[] inOrder = queries.clone();
        Arrays.sort(inOrder);
        // A size and a right end.
        PriorityQueue<int[]> heap = new PriorityQueue<>(Arrays::compare);
        Map<Integer, Integer> smallest = new HashMap<>();
        int i = 0;
        for (int query : inOrder) {
            for (; i < intervals.length && intervals[i][0] <= query; i++) {
                int left = intervals[i][0], right = intervals[i][1];
                heap.add(new int[] {right - left + 1, right});
            }
            while (!heap.isEmpty() && heap.peek()[1] < query) heap.remove();
            smallest.put(query, heap.isEmpty() ? -1 : heap.peek()[0]);
        }
        return Arrays.stream(queries).map(smallest::get).toArray();
    }
}
