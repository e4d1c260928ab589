class Solution {
    private final List<List<Integer>> found = new ArrayList<>();
    private final List<Integer> path = new ArrayList<>();

    public List<List<Integer>> combinationSum2(int[] candidates, int target) {
        Arrays.sort(candidates);
        extend(candidates, 0, target);
        return found;
    }

    private void extend(int[] candidates, int start, int left) {
        if (left == 0) {
            found.add(new ArrayList<>(path));
            return;
        }
        for (int i = start; i < candidates.length && candidates[i] <= left; i++) {
            if (i > start && candidates[i] == candidates[i - 1]) continue;
            path.add(candidates[i]);
            extend(candidates, i + 1, left - candidates[i]);
            path.remove(path.size() - 1);
        }
    }
}
