var carPooling = function (trips, capacity) {
    trips.sort((a, b) => a[1] - b[1]);
    // Where they leave, and how many.
    const riding = new MinPriorityQueue((entry) => entry[0]);
    let aboard = 0;
    for (const [count, start, end] of trips) {
        while (!riding.isEmpty() && riding.front()[0] <= start) {
            aboard -= riding.dequeue()[1];
        }
        aboard += count;
        if (aboard > capacity) return false;
        riding.enqueue([end, count]);
    }
    return true;
};
