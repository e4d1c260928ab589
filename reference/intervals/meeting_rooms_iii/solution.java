class Solution {
    public int mostBooked(int n, int[][] meetings) {
        Arrays.sort(meetings, Comparator.comparingInt(each -> each[0]));
        PriorityQueue<Integer> idle = new PriorityQueue<>();
        for (int room = 0; room < n; room++) idle.add(room);
        PriorityQueue<long[]> busy = new PriorityQueue<>(Arrays::compare); // an end, a room
        int[] held = new int[n];
        for (int[] meeting : meetings) {
            int start = meeting[0], end = meeting[1];
            while (!busy.isEmpty() && busy.peek()[0] <= start) {
                idle.add((int) busy.remove()[1]);
            }
            long begins = start;
            if (idle.isEmpty()) { // it waits for the first room to come free
                begins = busy.peek()[0];
                idle.add((int) busy.remove()[1]);
            }
            int room = idle.remove();
            busy.add(new long[] {begins + end - start, room});
            held[room]++;
        }
        int best = 0;
        for (int room = 0; room < n; room++) {
            if (held[room] > held[best]) best = room;
        }
        return best;
    }
}
