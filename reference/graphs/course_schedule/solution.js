var canFinish = function (numCourses, prerequisites) {
    const unlocks = Array.from({ length: numCourses }, () => []);
    const waiting = new Array(numCourses).fill(0);
    for (const [course, needed] of prerequisites) {
        unlocks[needed].push(course);
        waiting[course]++;
    }
    const ready = [];
    for (let course = 0; course < numCourses; course++) {
        if (waiting[course] === 0) ready.push(course);
    }
    let finished = 0;
    while (ready.length > 0) {
        const course = ready.pop();
        finished++;
        for (const later of unlocks[course]) {
            if (--waiting[later] === 0) ready.push(later);
        }
    }
    return finished === numCourses;
};
