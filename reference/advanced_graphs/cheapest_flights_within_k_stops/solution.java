class Solution {
    public int findCheapestPrice(int n, int[][] flights, int src, int dst, int k) {
        int[] cost = new int[n];
        Arrays.fill(cost, Integer.MAX_VALUE);
        cost[src] = 0;
        for (int stops = 0; stops <= k; stops++) {
            int[] before = cost.clone(); // so that a round adds only one flight
            for (int[] flight : flights) {
                int a = flight[0], b = flight[1], price = flight[2];
                if (before[a] != Integer.MAX_VALUE) {
                    cost[b] = Math.min(cost[b], before[a] + price);
                }
            }
        }
        return cost[dst] == Integer.MAX_VALUE ? -1 : cost[dst];
    }
}
