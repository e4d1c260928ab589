class LFUCache {
    private final int capacity;
    private final Map<Integer, Integer> values = new HashMap<>();
    private final Map<Integer, Integer> uses = new HashMap<>();
    // For each count of uses, its keys in a linked list, with the longest unused first.
    private final Map<Integer, Set<Integer>> keys = new HashMap<>();
    private int fewest;

    public LFUCache(int capacity) {
        this.capacity = capacity;
    }

    public int get(int key) {
        if (!values.containsKey(key)) return -1;
        int count = uses.get(key);
        keys.get(count).remove(key);
        if (count == fewest && keys.get(count).isEmpty()) fewest++;
        append(key, count + 1);
        return values.get(key);
    }

    public void put(int key, int value) {
        if (values.containsKey(key)) {
            values.put(key, value);
            get(key);
            return;
        }
        if (values.size() == capacity) {
            int dropped = keys.get(fewest).iterator().next();
            keys.get(fewest).remove(dropped);
            values.remove(dropped);
            uses.remove(dropped);
        }
        values.put(key, value);
        append(key, 1);
        fewest = 1;
    }

    private void append(int key, int count) {
        uses.put(key, count);
        keys.computeIfAbsent(count, absent -> new LinkedHashSet<>()).add(key);
    }
}
