class Solution {
    private record Stock(int count, char letter) {}

    public String reorganizeString(String s) {
        Map<Character, Integer> counts = new HashMap<>();
        for (char letter : s.toCharArray()) counts.merge(letter, 1, Integer::sum);
        PriorityQueue<Stock> heap = new PriorityQueue<>((a, b) -> b.count() - a.count());
        counts.forEach((letter, count) -> heap.add(new Stock(count, letter)));
        StringBuilder letters = new StringBuilder();
        Stock resting = null; // the letter just used, if any of it is left
        while (!heap.isEmpty()) {
            Stock top = heap.remove();
            letters.append(top.letter());
            if (resting != null) heap.add(resting);
            resting = top.count() > 1 ? new Stock(top.count() - 1, top.letter()) : null;
        }
        return resting == null ? letters.toString() : "";
    }
}
