class Solution {
    public int[][] insert(int[][] intervals, int[] newInterval) {
        int newStart = newInterval[0], newEnd = newInterval[1];
        List<int[]> before = new ArrayList<>();
        List<int[]> after = new ArrayList<>();
        for (int[] interval : intervals) {
            if (interval[1] < newStart) {
                before.add(interval);
            } else if (interval[0] > newEnd) {
                after.add(interval);
            } else {
                newStart = Math.min(newStart, interval[0]);
                newEnd = Math.max(newEnd, interval[1]);
            }
        }
        before.add(new int[] {newStart, newEnd});
        before.addAll(after);
        return before.toArray(new int[0][]);
    }
}
