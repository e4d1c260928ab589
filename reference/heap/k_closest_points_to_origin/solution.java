class Solution {
    public int[][] kClosest(int[][] points, int k) {
        // A distance and an index, with the farthest on top.
        PriorityQueue<int[]> heap = new PriorityQueue<>((x, y) -> y[0] - x[0]);
        for (int i = 0; i < points.length; i++) {
            int x = points[i][0], y = points[i][1];
            heap.add(new int[] {x * x + y * y, i});
            if (heap.size() > k) heap.remove();
        }
        List<int[]> closest = new ArrayList<>();
        while (!heap.isEmpty()) closest.add(points[heap.remove()[1]]);
        return closest.toArray(new int[0][]);
    }
}
