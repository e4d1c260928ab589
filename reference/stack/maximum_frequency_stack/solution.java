class FreqStack {
    private final Map<Integer, Integer> counts = new HashMap<>();
    // First copies, second copies…
    private final List<List<Integer>> levels = new ArrayList<>();

    public void push(int val) {
        counts.merge(val, 1, Integer::sum);
        if (counts.get(val) > levels.size()) levels.add(new ArrayList<>());
        levels.get(counts.get(val) - 1).add(val);
    }

    public int pop() {
        List<Integer> top = levels.get(levels.size() - 1);
        int val = top.remove(top.size() - 1);
        if (top.isEmpty()) levels.remove(levels.size() - 1);
        counts.merge(val, -1, Integer::sum);
        return val;
    }
}
