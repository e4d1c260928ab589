class Solution {
    public int minMeetingRooms(int[][] intervals) {
        Arrays.sort(intervals, Comparator.comparingInt(each -> each[0]));
        PriorityQueue<Integer> ends = new PriorityQueue<>(); // one for each room
        for (int[] interval : intervals) {
            int start = interval[0], end = interval[1];
            if (!ends.isEmpty() && ends.peek() <= start) ends.remove();
            ends.add(end);
        }
        return ends.size();
    }
}
