class Solution {
    public int jobScheduling(int[] startTime, int[] endTime, int[] profit) {
        int n = profit.length;
        int[][] jobs = new int[n][];
        for (int i = 0; i < n; i++) {
            jobs[i] = new int[] {endTime[i], startTime[i], profit[i]};
        }
        Arrays.sort(jobs, Comparator.comparingInt(each -> each[0]));
        int[] best = new int[n + 1]; // the most that the first i jobs can pay
        for (int i = 0; i < n; i++) {
            int start = jobs[i][1], pay = jobs[i][2];
            int low = 0, high = i; // finds how many jobs are over by the start
            while (low < high) {
                int mid = (low + high) / 2;
                if (jobs[mid][0] <= start) low = mid + 1;
                else high = mid;
            }
            best[i + 1] = Math.max(best[i], best[low] + pay);
        }
        return best[n];
    }
}
