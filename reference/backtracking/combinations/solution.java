class Solution {
    private final List<List<Integer>> found = new ArrayList<>();
    private final List<Integer> path = new ArrayList<>();

    public List<List<Integer>> combine(int n, int k) {
        extend(n, k, 1);
        return found;
    }

    private void extend(int n, int k, int start) {
        if (path.size() == k) {
            found.add(new ArrayList<>(path));
            return;
        }
        int last = n - (k - path.size()) + 1; // any later, and too few numbers remain
        for (int number = start; number <= last; number++) {
            path.add(number);
            extend(n, k, number + 1);
            path.remove(path.size() - 1);
        }
    }
}
