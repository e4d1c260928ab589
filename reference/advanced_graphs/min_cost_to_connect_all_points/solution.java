class Solution {
    public int minCostConnectPoints(int[][] points) {
        int n = points.length;
        int[] link = new int[n];
        Arrays.fill(link, Integer.MAX_VALUE); // each point's best offer from the tree
        boolean[] joined = new boolean[n];
        int total = 0, latest = 0;
        for (int count = 1; count < n; count++) {
            joined[latest] = true;
            int x = points[latest][0], y = points[latest][1];
            int nearest = -1;
            for (int i = 0; i < n; i++) {
                if (joined[i]) continue;
                link[i] = Math.min(
                    link[i], Math.abs(points[i][0] - x) + Math.abs(points[i][1] - y));
                if (nearest < 0 || link[i] < link[nearest]) nearest = i;
            }
            total += link[nearest];
            latest = nearest;
        }
        return total;
    }
}
