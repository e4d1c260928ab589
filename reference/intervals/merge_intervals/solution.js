var merge = function (intervals) {
    intervals.sort((a, b) => a[0] - b[0]);
    const merged = [];
    for (const [start, end] of intervals) {
        if (merged.length > 0 && start <= merged.at(-1)[1]) {
            const latest = merged.at(-1);
            latest[1] = Math.max(latest[1], end); // it may lie wholly inside
        } else {
            merged.push([start, end]);
        }
    }
    return merged;
};
