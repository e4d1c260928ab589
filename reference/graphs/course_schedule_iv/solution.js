var checkIfPrerequisite = function (numCourses, prerequisites, queries) {
    const unlocks = Array.from({ length: numCourses }, () => []);
    const waiting = new Array(numCourses).fill(0);
    for (const [a, b] of prerequisites) {
        unlocks[a].push(b);
        waiting[b]++;
    }
    const ready = new Queue();
    for (let course = 0; course < numCourses; course++) {
        if (waiting[course] === 0) ready.enqueue(course);
    }
    const needs = Array.from({ length: numCourses }, () =>
        new Array(numCourses).fill(false),
    );
    while (!ready.isEmpty()) {
        const course = ready.dequeue();
        for (const later of unlocks[course]) {
            needs[later][course] = true;
            for (let other = 0; other < numCourses; other++) {
                if (needs[course][other]) needs[later][other] = true;
            }
            if (--waiting[later] === 0) ready.enqueue(later);
        }
    }
    const answers = [];
    for (const [u, v] of queries) answers.push(needs[v][u]);
    return answers;
};
