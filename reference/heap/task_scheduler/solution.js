var leastInterval = function (tasks, n) {
    const counts = new Map();
    for (const task of tasks) counts.set(task, (counts.get(task) ?? 0) + 1);
    const ready = new MaxPriorityQueue();
    for (const count of counts.values()) ready.enqueue(count);
    const resting = new Queue(); // the last slot of rest, and the tasks left
    let time = 0;
    while (!ready.isEmpty() || !resting.isEmpty()) {
        time++;
        if (!ready.isEmpty()) {
            const left = ready.dequeue() - 1;
            if (left > 0) resting.enqueue([time + n, left]);
        }
        if (!resting.isEmpty() && resting.front()[0] === time) {
            ready.enqueue(resting.dequeue()[1]);
        }
    }
    return time;
};
