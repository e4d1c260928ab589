class Solution {
    public boolean carPooling(int[][] trips, int capacity) {
        Arrays.sort(trips, Comparator.comparingInt(each -> each[1]));
        // Where they leave, and how many.
        PriorityQueue<int[]> riding = new PriorityQueue<>(Arrays::compare);
        int aboard = 0;
        for (int[] trip : trips) {
            int count = trip[0], start = trip[1], end = trip[2];
            while (!riding.isEmpty() && riding.peek()[0] <= start) {
                aboard -= riding.remove()[1];
            }
            aboard += count;
            if (aboard > capacity) return false;
            riding.add(new int[] {end, count});
        }
        return true;
    }
}
