class Solution {
public:
    int jobScheduling(vector<int>& startTime, vector<int>& endTime, vector<int>& profit) {
        int n = profit.size();
        vector<array<int, 3>> jobs;
        for (int i = 0; i < n; i++) jobs.push_back({endTime[i], startTime[i], profit[i]});
        sort(jobs.begin(), jobs.end());
        vector<int> best(n + 1); // the most that the first i jobs can pay
        for (int i = 0; i < n; i++) {
            int start = jobs[i][1], pay = jobs[i][2];
            int low = 0, high = i; // finds how many jobs are over by the start
            while (low < high) {
                int mid = (low + high) / 2;
                if (jobs[mid][0] <= start) low = mid + 1;
                else high = mid;
            }
            best[i + 1] = max(best[i], best[low] + pay);
        }
        return best[n];
    }
};
