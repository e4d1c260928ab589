class Solution {
    public int leastInterval(char[] tasks, int n) {
        Map<Character, Integer> counts = new HashMap<>();
        for (char task : tasks) counts.merge(task, 1, Integer::sum);
        PriorityQueue<Integer> ready = new PriorityQueue<>(Comparator.reverseOrder());
        for (int count : counts.values()) ready.add(count);
        // The last slot of rest, and the tasks left.
        Queue<int[]> resting = new ArrayDeque<>();
        int time = 0;
        while (!ready.isEmpty() || !resting.isEmpty()) {
            time++;
            if (!ready.isEmpty()) {
                int left = ready.remove() - 1;
                if (left > 0) resting.add(new int[] {time + n, left});
            }
            if (!resting.isEmpty() && resting.peek()[0] == time) {
                ready.add(resting.remove()[1]);
            }
        }
        return time;
    }
}
