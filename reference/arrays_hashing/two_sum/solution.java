class Solution {
    public int[] twoSum(int[] nums, int target) {
        Map<Integer, Integer> indexOf = new HashMap<>();
        for (int i = 0; i < nums.length; i++) {
            int partner = target - nums[i];
            if (indexOf.containsKey(partner)) return new int[] {indexOf.get(partner), i};
            indexOf.put(nums[i], i); // only now, or a value could pair with itself
        }
        return new int[0];
    }
}
