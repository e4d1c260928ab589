class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int orangesRotting(int[][] grid) {
        int rows = grid.length, cols = grid[0].length;
        Queue<int[]> rotten = new ArrayDeque<>();
        int fresh = 0;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (grid[r][c] == 2) rotten.add(new int[] {r, c});
                if (grid[r][c] == 1) fresh++;
            }
        }
        int minutes = 0;
        while (!rotten.isEmpty() && fresh > 0) { // the last to rot need no further minute
            for (int count = rotten.size(); count > 0; count--) {
                int[] cell = rotten.remove();
                int r = cell[0], c = cell[1];
                for (int[] step : STEPS) {
                    int y = r + step[0], x = c + step[1];
                    if (y >= 0 && y < rows && x >= 0 && x < cols && grid[y][x] == 1) {
                        grid[y][x] = 2;
                        fresh--;
                        rotten.add(new int[] {y, x});
                    }
                }
            }
            minutes++;
        }
        return fresh == 0 ? minutes : -1;
    }
}
