from collections import deque


class Solution:
    def checkIfPrerequisite(
        self, numCourses: int, prerequisites: list[list[int]], queries: list[list[int]]
    ) -> list[bool]:
        unlocks: list[list[int]] = [[] for _ in range(numCourses)]
        waiting = [0] * numCourses
        for a, b in prerequisites:
            unlocks[a].append(b)
            waiting[b] += 1
        needs: list[set[int]] = [set() for _ in range(numCourses)]
        ready = deque(course for course in range(numCourses) if waiting[course] == 0)
        while ready:
            course = ready.popleft()
            for later in unlocks[course]:
                needs[later] |= needs[course]
                needs[later].add(course)
                waiting[later] -= 1
                if waiting[later] == 0:
                    ready.append(later)
        return [u in needs[v] for u, v in queries]
