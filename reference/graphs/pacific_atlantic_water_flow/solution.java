class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public List<List<Integer>> pacificAtlantic(int[][] heights) {
        int rows = heights.length, cols = heights[0].length;
        boolean[][] pacific = new boolean[rows][cols];
        boolean[][] atlantic = new boolean[rows][cols];
        for (int r = 0; r < rows; r++) {
            climb(heights, r, 0, pacific);
            climb(heights, r, cols - 1, atlantic);
        }
        for (int c = 0; c < cols; c++) {
            climb(heights, 0, c, pacific);
            climb(heights, rows - 1, c, atlantic);
        }
        List<List<Integer>> both = new ArrayList<>();
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (pacific[r][c] && atlantic[r][c]) both.add(List.of(r, c));
            }
        }
        return both;
    }

    private void climb(int[][] heights, int r, int c, boolean[][] reached) {
        reached[r][c] = true;
        for (int[] step : STEPS) {
            int y = r + step[0], x = c + step[1];
            if (y < 0 || y >= heights.length || x < 0 || x >= heights[0].length) continue;
            // Uphill, against the flow.
            if (!reached[y][x] && heights[y][x] >= heights[r][c]) {
                climb(heights, y, x, reached);
            }
        }
    }
}
