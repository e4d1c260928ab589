class MyHashMap {
    private record Entry(int key, int value) {}

    private List<List<Entry>> buckets = emptyBuckets(7);
    private int size = 0;

    public void put(int key, int value) {
        remove(key);
        bucketOf(key).add(new Entry(key, value));
        if (++size > buckets.size()) grow();
    }

    public int get(int key) {
        for (Entry entry : bucketOf(key)) {
            if (entry.key() == key) return entry.value();
        }
        return -1;
    }

    public void remove(int key) {
        if (bucketOf(key).removeIf(entry -> entry.key() == key)) size--;
    }

    private List<Entry> bucketOf(int key) {
        return buckets.get(key % buckets.size());
    }

    private void grow() {
        List<List<Entry>> old = buckets;
        buckets = emptyBuckets(2 * old.size() + 1);
        for (List<Entry> bucket : old) {
            for (Entry entry : bucket) bucketOf(entry.key()).add(entry);
        }
    }

    private static List<List<Entry>> emptyBuckets(int count) {
        List<List<Entry>> made = new ArrayList<>();
        for (int i = 0; i < count; i++) made.add(new ArrayList<>());
        return made;
    }
}
