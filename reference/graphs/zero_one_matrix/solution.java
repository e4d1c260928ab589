class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int[][] updateMatrix(int[][] mat) {
        int rows = mat.length, cols = mat[0].length;
        int[][] steps = new int[rows][cols];
        Queue<int[]> waiting = new ArrayDeque<>();
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (mat[r][c] == 0) waiting.add(new int[] {r, c});
                else steps[r][c] = -1;
            }
        }
        while (!waiting.isEmpty()) {
            int[] cell = waiting.remove();
            int r = cell[0], c = cell[1];
            for (int[] step : STEPS) {
                int y = r + step[0], x = c + step[1];
                if (y >= 0 && y < rows && x >= 0 && x < cols && steps[y][x] == -1) {
                    steps[y][x] = steps[r][c] + 1;
                    waiting.add(new int[] {y, x});
                }
            }
        }
        return steps;
    }
}
