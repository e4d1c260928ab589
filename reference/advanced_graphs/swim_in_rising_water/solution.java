class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int swimInWater(int[][] grid) {
        int n = grid.length;
        boolean[][] seen = new boolean[n][n];
        seen[0][0] = true;
        PriorityQueue<int[]> heap = new PriorityQueue<>(Arrays::compare);
        heap.add(new int[] {grid[0][0], 0, 0});
        while (true) {
            int[] entry = heap.remove();
            int level = entry[0], r = entry[1], c = entry[2];
            if (r == n - 1 && c == n - 1) return level;
            for (int[] step : STEPS) {
                int y = r + step[0], x = c + step[1];
                if (y >= 0 && y < n && x >= 0 && x < n && !seen[y][x]) {
                    seen[y][x] = true;
                    heap.add(new int[] {Math.max(level, grid[y][x]), y, x});
                }
            }
        }
    }
}
