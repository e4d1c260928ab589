class Solution {
    private final List<List<Integer>> found = new ArrayList<>();
    private final List<Integer> path = new ArrayList<>();

    public List<List<Integer>> permuteUnique(int[] nums) {
        Arrays.sort(nums);
        arrange(nums, new boolean[nums.length]);
        return found;
    }

    private void arrange(int[] nums, boolean[] used) {
        if (path.size() == nums.length) {
            found.add(new ArrayList<>(path));
            return;
        }
        for (int i = 0; i < nums.length; i++) {
            if (used[i]) continue;
            // The free copy before it made this same choice.
            if (i > 0 && nums[i] == nums[i - 1] && !used[i - 1]) continue;
            used[i] = true;
            path.add(nums[i]);
            arrange(nums, used);
            path.remove(path.size() - 1);
            used[i] = false;
        }
    }
}
