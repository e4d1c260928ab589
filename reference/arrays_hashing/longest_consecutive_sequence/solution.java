class Solution {
    public int longestConsecutive(int[] nums) {
        Set<Integer> values = Arrays.stream(nums).boxed().collect(Collectors.toSet());
        int longest = 0;
        for (int start : values) {
            if (values.contains(start - 1)) continue; // so each run is walked only once
            int end = start;
            while (values.contains(end + 1)) end++;
            longest = Math.max(longest, end - start + 1);
        }
        return longest;
    }
}
