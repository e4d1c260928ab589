class Solution {
    private record Stock(int count, char letter) {}

    public String longestDiverseString(int a, int b, int c) {
        PriorityQueue<Stock> heap = new PriorityQueue<>((x, y) -> y.count() - x.count());
        if (a > 0) heap.add(new Stock(a, 'a'));
        if (b > 0) heap.add(new Stock(b, 'b'));
        if (c > 0) heap.add(new Stock(c, 'c'));
        StringBuilder letters = new StringBuilder();
        while (!heap.isEmpty()) {
            Stock top = heap.remove();
            int n = letters.length();
            if (n >= 2 && letters.charAt(n - 1) == top.letter()
                && letters.charAt(n - 2) == top.letter()) {
                if (heap.isEmpty()) break;
                Stock second = heap.remove();
                heap.add(top);
                top = second;
            }
            letters.append(top.letter());
            if (top.count() > 1) heap.add(new Stock(top.count() - 1, top.letter()));
        }
        return letters.toString();
    }
}
