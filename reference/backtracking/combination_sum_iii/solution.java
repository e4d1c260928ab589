class Solution {
    private final List<List<Integer>> found = new ArrayList<>();
    private final List<Integer> path = new ArrayList<>();

    public List<List<Integer>> combinationSum3(int k, int n) {
        extend(k, 1, n);
        return found;
    }

    private void extend(int k, int start, int left) {
        if (path.size() == k) {
            if (left == 0) found.add(new ArrayList<>(path));
            return; // a full group ends the branch, whatever its sum
        }
        for (int number = start; number <= Math.min(9, left); number++) {
            path.add(number);
            extend(k, number + 1, left - number);
            path.remove(path.size() - 1);
        }
    }
}
