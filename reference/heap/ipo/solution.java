class Solution {
    public int findMaximizedCapital(int k, int w, int[] profits, int[] capital) {
        List<int[]> locked = new ArrayList<>();
        for (int i = 0; i < profits.length; i++) {
            locked.add(new int[] {capital[i], profits[i]});
        }
        locked.sort(Comparator.comparingInt(each -> each[0]));
        PriorityQueue<Integer> openProfits = new PriorityQueue<>(Comparator.reverseOrder());
        int next = 0;
        for (int done = 0; done < k; done++) {
            while (next < locked.size() && locked.get(next)[0] <= w) {
                openProfits.add(locked.get(next++)[1]);
            }
            if (openProfits.isEmpty()) break;
            w += openProfits.remove();
        }
        return w;
    }
}
