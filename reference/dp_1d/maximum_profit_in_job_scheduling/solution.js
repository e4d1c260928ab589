var jobScheduling = function (startTime, endTime, profit) {
    const n = profit.length;
    const jobs = profit.map((pay, i) => [endTime[i], startTime[i], pay]);
    jobs.sort((a, b) => a[0] - b[0]);
    const best = new Array(n + 1).fill(0); // the most that the first i jobs can pay
    for (let i = 0; i < n; i++) {
        const start = jobs[i][1];
        const pay = jobs[i][2];
        let low = 0;
        let high = i; // finds how many jobs are over by the start
        while (low < high) {
            const mid = Math.floor((low + high) / 2);
            if (jobs[mid][0] <= start) low = mid + 1;
            else high = mid;
        }
        best[i + 1] = Math.max(best[i], best[low] + pay);
    }
    return best[n];
};
