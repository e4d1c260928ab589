class DetectSquares {
    private record Point(int x, int y) {}

    private final Map<Point, Integer> copies = new HashMap<>();

    public void add(int[] point) {
        copies.merge(new Point(point[0], point[1]), 1, Integer::sum);
    }

    public int count(int[] point) {
        int qx = point[0], qy = point[1];
        int total = 0;
        for (Point corner : copies.keySet()) {
            int x = corner.x(), y = corner.y();
            // On a diagonal, and not here.
            if (x != qx && Math.abs(x - qx) == Math.abs(y - qy)) {
                total += copies.get(corner) * copiesAt(x, qy) * copiesAt(qx, y);
            }
        }
        return total;
    }

    private int copiesAt(int x, int y) {
        return copies.getOrDefault(new Point(x, y), 0);
    }
}
