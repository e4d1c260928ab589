var kClosest = function (points, k) {
    // A distance and an index, with the farthest on top.
    const heap = new MaxPriorityQueue((entry) => entry[0]);
    for (let i = 0; i < points.length; i++) {
        const x = points[i][0];
        const y = points[i][1];
        heap.enqueue([x * x + y * y, i]);
        if (heap.size() > k) heap.dequeue();
    }
    const closest = [];
    while (!heap.isEmpty()) closest.push(points[heap.dequeue()[1]]);
    return closest;
};
