var networkDelayTime = function (times, n, k) {
    const links = Array.from({ length: n + 1 }, () => []);
    for (const [source, target, delay] of times) links[source].push([target, delay]);
    const settled = new Set();
    const heap = new MinPriorityQueue((entry) => entry[0]);
    heap.enqueue([0, k]);
    while (!heap.isEmpty()) {
        const [time, node] = heap.dequeue();
        if (settled.has(node)) continue; // an earlier entry has settled it
        settled.add(node);
        if (settled.size === n) return time;
        for (const [other, delay] of links[node]) {
            if (!settled.has(other)) heap.enqueue([time + delay, other]);
        }
    }
    return -1;
};
