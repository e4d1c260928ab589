class Solution {
    public int eraseOverlapIntervals(int[][] intervals) {
        Arrays.sort(intervals, Comparator.comparingInt(each -> each[1]));
        int removed = 0;
        int freeFrom = Integer.MIN_VALUE;
        for (int[] interval : intervals) {
            int start = interval[0], end = interval[1];
            if (start >= freeFrom) freeFrom = end;
            else removed++;
        }
        return removed;
    }
}
