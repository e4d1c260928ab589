var mostBooked = function (n, meetings) {
    meetings.sort((a, b) => a[0] - b[0]);
    const idle = new MinPriorityQueue();
    for (let room = 0; room < n; room++) idle.enqueue(room);
    const busy = new PriorityQueue((a, b) => a[0] - b[0] || a[1] - b[1]); // an end, a room
    const held = new Array(n).fill(0);
    for (const [start, end] of meetings) {
        while (!busy.isEmpty() && busy.front()[0] <= start) {
            idle.enqueue(busy.dequeue()[1]);
        }
        let begins = start;
        if (idle.isEmpty()) {
            // It waits for the first room to come free.
            begins = busy.front()[0];
            idle.enqueue(busy.dequeue()[1]);
        }
        const room = idle.dequeue();
        busy.enqueue([begins + end - start, room]);
        held[room]++;
    }
    return held.indexOf(Math.max(...held));
};
