var insert = function (intervals, newInterval) {
    let [newStart, newEnd] = newInterval;
    const before = [];
    const after = [];
    for (const interval of intervals) {
        if (interval[1] < newStart) {
            before.push(interval);
        } else if (interval[0] > newEnd) {
            after.push(interval);
        } else {
            newStart = Math.min(newStart, interval[0]);
            newEnd = Math.max(newEnd, interval[1]);
        }
    }
    return [...before, [newStart, newEnd], ...after];
};
