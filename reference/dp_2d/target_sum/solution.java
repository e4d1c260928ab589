class Solution {
    private record State(int i, int left) {}

    private final Map<State, Integer> memo = new HashMap<>();

    public int findTargetSumWays(int[] nums, int target) {
        return ways(nums, 0, target);
    }

    private int ways(int[] nums, int i, int left) {
        if (i == nums.length) return left == 0 ? 1 : 0;
        State state = new State(i, left);
        // Not computeIfAbsent: its function must not change the map.
        if (!memo.containsKey(state)) {
            memo.put(state, ways(nums, i + 1, left - nums[i]) + ways(nums, i + 1, left + nums[i]));
        }
        return memo.get(state);
    }
}
