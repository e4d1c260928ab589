class Solution {
    private final List<List<Integer>> found = new ArrayList<>();
    private final List<Integer> path = new ArrayList<>();

    public List<List<Integer>> subsetsWithDup(int[] nums) {
        Arrays.sort(nums);
        extend(nums, 0);
        return found;
    }

    private void extend(int[] nums, int start) {
        found.add(new ArrayList<>(path));
        for (int i = start; i < nums.length; i++) {
            if (i > start && nums[i] == nums[i - 1]) continue; // within this level only
            path.add(nums[i]);
            extend(nums, i + 1);
            path.remove(path.size() - 1);
        }
    }
}
