class Solution {
    private static final int[][] STEPS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    public boolean hasPath(int[][] maze, int[] start, int[] destination) {
        boolean[][] seen = new boolean[maze.length][maze[0].length];
        seen[start[0]][start[1]] = true;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(start);
        while (!queue.isEmpty()) {
            int[] stop = queue.remove();
            if (Arrays.equals(stop, destination)) return true; // == would compare references
            for (int[] step : STEPS) {
                int r = stop[0], c = stop[1];
                while (isOpen(maze, r + step[0], c + step[1])) {
                    r += step[0];
                    c += step[1];
                }
                if (!seen[r][c]) {
                    seen[r][c] = true;
                    queue.add(new int[] {r, c});
                }
            }
        }
        return false;
    }

    private boolean isOpen(int[][] maze, int r, int c) {
        return r >= 0 && r < maze.length && c >= 0 && c < maze[0].length && maze[r][c] == 0;
    }
}
