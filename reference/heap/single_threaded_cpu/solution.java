class Solution {
    public int[] getOrder(int[][] tasks) {
        int n = tasks.length;
        List<int[]> coming = new ArrayList<>(); // when each arrives, and its index
        for (int i = 0; i < n; i++) coming.add(new int[] {tasks[i][0], i});
        coming.sort(Comparator.comparingInt(each -> each[0]));
        PriorityQueue<int[]> ready = new PriorityQueue<>(Arrays::compare);
        int[] order = new int[n];
        long time = 0;
        int next = 0;
        for (int done = 0; done < n; done++) {
            if (ready.isEmpty() && time < coming.get(next)[0]) time = coming.get(next)[0];
            while (next < n && coming.get(next)[0] <= time) {
                int i = coming.get(next++)[1];
                ready.add(new int[] {tasks[i][1], i});
            }
            int[] task = ready.remove();
            int duration = task[0], index = task[1];
            time += duration;
            order[done] = index;
        }
        return order;
    }
}
