class Solution {
    public int[] maxSlidingWindow(int[] nums, int k) {
        Deque<Integer> window = new ArrayDeque<>(); // indices, with falling values
        int[] maxima = new int[nums.length - k + 1];
        for (int i = 0; i < nums.length; i++) {
            while (!window.isEmpty() && nums[window.peekLast()] <= nums[i]) {
                window.removeLast();
            }
            window.addLast(i);
            if (window.peekFirst() <= i - k) window.removeFirst();
            if (i >= k - 1) maxima[i - k + 1] = nums[window.peekFirst()];
        }
        return maxima;
    }
}
