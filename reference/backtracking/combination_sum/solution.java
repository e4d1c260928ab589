class Solution {
    private final List<List<Integer>> found = new ArrayList<>();
    private final List<Integer> path = new ArrayList<>();

    public List<List<Integer>> combinationSum(int[] candidates, int target) {
        extend(candidates, 0, target);
        return found;
    }

    private void extend(int[] candidates, int start, int left) {
        if (left == 0) found.add(new ArrayList<>(path));
        if (left <= 0) return;
        for (int i = start; i < candidates.length; i++) {
            path.add(candidates[i]);
            extend(candidates, i, left - candidates[i]); // stay on i: it may be used again
            path.remove(path.size() - 1);
        }
    }
}
