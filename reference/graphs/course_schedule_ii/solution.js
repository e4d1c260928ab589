var findOrder = function (numCourses, prerequisites) {
    const unlocks = Array.from({ length: numCourses }, () => []);
    const waiting = new Array(numCourses).fill(0);
    for (const [course, needed] of prerequisites) {
        unlocks[needed].push(course);
        waiting[course]++;
    }
    const ready = new Queue();
    for (let course = 0; course < numCourses; course++) {
        if (waiting[course] === 0) ready.enqueue(course);
    }
    const order = [];
    while (!ready.isEmpty()) {
        const course = ready.dequeue();
        order.push(course);
        for (const later of unlocks[course]) {
            if (--waiting[later] === 0) ready.enqueue(later);
        }
    }
    if (order.length < numCourses) return []; // the rest wait on a cycle
    return order;
};
