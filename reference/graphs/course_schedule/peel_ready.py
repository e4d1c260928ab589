class Solution:
    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        unlocks: list[list[int]] = [[] for _ in range(numCourses)]
        waiting = [0] * numCourses
        for course, needed in prerequisites:
            unlocks[needed].append(course)
            waiting[course] += 1
        ready = [course for course in range(numCourses) if waiting[course] == 0]
        finished = 0
        while ready:
            course = ready.pop()
            finished += 1
            for later in unlocks[course]:
                waiting[later] -= 1
                if waiting[later] == 0:
                    ready.append(later)
        return finished == numCourses
