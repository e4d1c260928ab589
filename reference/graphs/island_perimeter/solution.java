class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int islandPerimeter(int[][] grid) {
        int rows = grid.length, cols = grid[0].length;
        int start = 0;
        while (grid[start / cols][start % cols] == 0) start++;
        boolean[][] seen = new boolean[rows][cols];
        seen[start / cols][start % cols] = true;
        Deque<int[]> waiting = new ArrayDeque<>();
        waiting.push(new int[] {start / cols, start % cols});
        int coast = 0;
        while (!waiting.isEmpty()) {
            int[] cell = waiting.pop();
            int r = cell[0], c = cell[1];
            for (int[] step : STEPS) {
                int y = r + step[0], x = c + step[1];
                if (y < 0 || y >= rows || x < 0 || x >= cols || grid[y][x] == 0) {
                    coast++;
                } else if (!seen[y][x]) {
                    seen[y][x] = true;
                    waiting.push(new int[] {y, x});
                }
            }
        }
        return coast;
    }
}
