class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public void wallsAndGates(int[][] rooms) {
        int empty = Integer.MAX_VALUE;
        int rows = rooms.length, cols = rooms[0].length;
        Queue<int[]> waiting = new ArrayDeque<>();
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (rooms[r][c] == 0) waiting.add(new int[] {r, c});
            }
        }
        while (!waiting.isEmpty()) {
            int[] cell = waiting.remove();
            int r = cell[0], c = cell[1];
            for (int[] step : STEPS) {
                int y = r + step[0], x = c + step[1];
                if (y >= 0 && y < rows && x >= 0 && x < cols && rooms[y][x] == empty) {
                    rooms[y][x] = rooms[r][c] + 1; // the distance is also the mark
                    waiting.add(new int[] {y, x});
                }
            }
        }
    }
}
