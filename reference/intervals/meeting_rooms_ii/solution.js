var minMeetingRooms = function (intervals) {
    intervals.sort((a, b) => a[0] - b[0]);
    const ends = new MinPriorityQueue(); // one for each room
    for (const [start, end] of intervals) {
        if (!ends.isEmpty() && ends.front() <= start) ends.dequeue();
        ends.enqueue(end);
    }
    return ends.size();
};
