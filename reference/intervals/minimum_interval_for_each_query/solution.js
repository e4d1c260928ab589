var minInterval = function (intervals, queries) {
    intervals.sort((a, b) => a[0] - b[0]);
    const inOrder = [...queries];
    inOrder.sort((a, b) => a - b);
    const heap = new MinPriorityQueue((entry) => entry[0]); // a size and a right end
    const smallest = new Map();
    let i = 0;
    for (const query of inOrder) {
        for (; i < intervals.length && intervals[i][0] <= query; i++) {
            const left = intervals[i][0];
            const right = intervals[i][1];
            heap.enqueue([right - left + 1, right]);
        }
        while (!heap.isEmpty() && heap.front()[1] < query) heap.dequeue();
        smallest.set(query, heap.isEmpty() ? -1 : heap.front()[0]);
    }
    return queries.map((query) => smallest.get(query));
};
