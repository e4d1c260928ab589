class MyHashSet {
    private List<List<Integer>> buckets = emptyBuckets(7);
    private int size = 0;

    public void add(int key) {
        if (contains(key)) return;
        bucketOf(key).add(key);
        if (++size > buckets.size()) grow();
    }

    public void remove(int key) {
        if (bucketOf(key).remove(Integer.valueOf(key))) size--; // by value, not by index
    }

    public boolean contains(int key) {
        return bucketOf(key).contains(key);
    }

    private List<Integer> bucketOf(int key) {
        return buckets.get(key % buckets.size());
    }

    private void grow() {
        List<List<Integer>> old = buckets;
        buckets = emptyBuckets(2 * old.size() + 1);
        for (List<Integer> bucket : old) {
            for (int key : bucket) bucketOf(key).add(key);
        }
    }

    private static List<List<Integer>> emptyBuckets(int count) {
        List<List<Integer>> made = new ArrayList<>();
        for (int i = 0; i < count; i++) made.add(new ArrayList<>());
        return made;
    }
}
