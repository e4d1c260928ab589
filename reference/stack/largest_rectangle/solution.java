class Solution {
    public int largestRectangleArea(int[] heights) {
        int best = 0;
        Deque<Integer> rising = new ArrayDeque<>();
        for (int i = 0; i <= heights.length; i++) {
            int height = i < heights.length ? heights[i] : 0; // the 0 ends every rectangle
            while (!rising.isEmpty() && heights[rising.peek()] > height) {
                int top = heights[rising.pop()];
                int left = rising.isEmpty() ? 0 : rising.peek() + 1;
                best = Math.max(best, top * (i - left));
            }
            rising.push(i);
        }
        return best;
    }
}
