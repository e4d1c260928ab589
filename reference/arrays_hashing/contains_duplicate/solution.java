class Solution {
    public boolean containsDuplicate(int[] nums) {
        Set<Integer> seen = new HashSet<>();
        for (int value : nums) {
            if (seen.contains(value)) return true;
            seen.add(value);
        }
        return false;
    }
}
