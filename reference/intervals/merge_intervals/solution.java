class Solution {
    public int[][] merge(int[][] intervals) {
        Arrays.sort(intervals, Comparator.comparingInt(each -> each[0]));
        List<int[]> merged = new ArrayList<>();
        for (int[] interval : intervals) {
            int start = interval[0], end = interval[1];
            if (!merged.isEmpty() && start <= merged.get(merged.size() - 1)[1]) {
                int[] latest = merged.get(merged.size() - 1);
                latest[1] = Math.max(latest[1], end); // it may lie wholly inside
            } else {
                merged.add(new int[] {start, end});
            }
        }
        return merged.toArray(new int[0][]);
    }
}
