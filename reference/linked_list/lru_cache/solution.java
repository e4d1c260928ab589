class LRUCache {
    private static class Entry {
        int key, value;
        Entry prev = this, next = this;

        Entry(int key, int value) {
            this.key = key;
            this.value = value;
        }
    }

    private int capacity;
    private final Map<Integer, Entry> entries = new HashMap<>();
    // A ring: the oldest follows the dummy, and the newest precedes it.
    private final Entry dummy = new Entry(0, 0);

    public LRUCache(int capacity) {
        this.capacity = capacity;
    }

    public int get(int key) {
        if (!entries.containsKey(key)) return -1;
        Entry entry = entries.get(key);
        unlink(entry);
        append(entry);
        return entry.value;
    }

    public void put(int key, int value) {
        if (entries.containsKey(key)) unlink(entries.get(key));
        entries.put(key, new Entry(key, value));
        append(entries.get(key));
        if (entries.size() > capacity) {
            Entry oldest = dummy.next;
            unlink(oldest);
            entries.remove(oldest.key);
        }
    }

    private void unlink(Entry entry) {
        entry.prev.next = entry.next;
        entry.next.prev = entry.prev;
    }

    private void append(Entry entry) {
        entry.prev = dummy.prev;
        entry.next = dummy;
        dummy.prev.next = entry;
        dummy.prev = entry;
    }
}
