class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int minimumEffortPath(int[][] heights) {
        int rows = heights.length, cols = heights[0].length;
        boolean[][] settled = new boolean[rows][cols];
        PriorityQueue<int[]> heap = new PriorityQueue<>(Arrays::compare);
        heap.add(new int[] {0, 0, 0});
        while (true) {
            int[] entry = heap.remove();
            int effort = entry[0], r = entry[1], c = entry[2];
            if (r == rows - 1 && c == cols - 1) return effort;
            if (settled[r][c]) continue;
            settled[r][c] = true;
            for (int[] step : STEPS) {
                int y = r + step[0], x = c + step[1];
                if (y >= 0 && y < rows && x >= 0 && x < cols && !settled[y][x]) {
                    int rise = Math.abs(heights[y][x] - heights[r][c]);
                    heap.add(new int[] {Math.max(effort, rise), y, x});
                }
            }
        }
    }
}
