var getOrder = function (tasks) {
    const n = tasks.length;
    const coming = []; // when each arrives, and its index
    for (let i = 0; i < n; i++) coming.push([tasks[i][0], i]);
    coming.sort((a, b) => a[0] - b[0]);
    const ready = new PriorityQueue((a, b) => a[0] - b[0] || a[1] - b[1]);
    const order = new Array(n).fill(0);
    let time = 0;
    let next = 0;
    for (let done = 0; done < n; done++) {
        if (ready.isEmpty() && time < coming[next][0]) time = coming[next][0];
        while (next < n && coming[next][0] <= time) {
            const i = coming[next++][1];
            ready.enqueue([tasks[i][1], i]);
        }
        const [duration, index] = ready.dequeue();
        time += duration;
        order[done] = index;
    }
    return order;
};
