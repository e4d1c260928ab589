class KthLargest {
    private int k;
    private final PriorityQueue<Integer> heap = new PriorityQueue<>();

    public KthLargest(int k, int[] nums) {
        this.k = k;
        for (int value : nums) add(value);
    }

    public int add(int val) {
        heap.add(val);
        if (heap.size() > k) heap.remove(); // it may have started one short
        return heap.peek();
    }
}
