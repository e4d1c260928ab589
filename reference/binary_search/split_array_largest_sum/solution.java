class Solution {
    public int splitArray(int[] nums, int k) {
        int low = Arrays.stream(nums).max().getAsInt();
        int high = Arrays.stream(nums).sum();
        while (low < high) {
            int mid = low + (high - low) / 2;
            if (runsNeeded(nums, mid) <= k) high = mid;
            else low = mid + 1;
        }
        return low;
    }

    private int runsNeeded(int[] nums, int cost) {
        int runs = 1, total = 0;
        for (int value : nums) {
            total += value;
            if (total > cost) {
                runs++;
                total = value;
            }
        }
        return runs;
    }
}
