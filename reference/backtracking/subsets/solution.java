class Solution {
    private final List<List<Integer>> found = new ArrayList<>();
    private final List<Integer> path = new ArrayList<>();

    public List<List<Integer>> subsets(int[] nums) {
        decide(nums, 0);
        return found;
    }

    private void decide(int[] nums, int i) {
        if (i == nums.length) {
            found.add(new ArrayList<>(path)); // a snapshot: path goes on changing
            return;
        }
        path.add(nums[i]);
        decide(nums, i + 1);
        path.remove(path.size() - 1);
        decide(nums, i + 1);
    }
}
