class TimeMap {
    private record Entry(int time, String value) {}

    private final Map<String, List<Entry>> history = new HashMap<>();

    public void set(String key, String value, int timestamp) {
        history.computeIfAbsent(key, absent -> new ArrayList<>())
            .add(new Entry(timestamp, value));
    }

    public String get(String key, int timestamp) {
        List<Entry> entries = history.getOrDefault(key, List.of());
        int low = 0, high = entries.size(); // finds the first entry that is too late
        while (low < high) {
            int mid = (low + high) / 2;
            if (entries.get(mid).time() > timestamp) high = mid;
            else low = mid + 1;
        }
        return low > 0 ? entries.get(low - 1).value() : "";
    }
}
