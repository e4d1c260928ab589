class Solution {
    public int shipWithinDays(int[] weights, int days) {
        int low = Arrays.stream(weights).max().getAsInt();
        int high = Arrays.stream(weights).sum();
        while (low < high) {
            int mid = (low + high) / 2;
            if (daysNeeded(weights, mid) <= days) high = mid;
            else low = mid + 1;
        }
        return low;
    }

    private int daysNeeded(int[] weights, int capacity) {
        int count = 1, load = 0;
        for (int weight : weights) {
            if (load + weight > capacity) {
                count++;
                load = 0;
            }
            load += weight;
        }
        return count;
    }
}
