class StockSpanner {
    // A price and its span; prices fall toward the top.
    private final Deque<int[]> days = new ArrayDeque<>();

    public int next(int price) {
        int span = 1;
        while (!days.isEmpty() && days.peek()[0] <= price) span += days.pop()[1];
        days.push(new int[] {price, span});
        return span;
    }
}
