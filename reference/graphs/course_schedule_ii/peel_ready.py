from collections import deque


class Solution:
    def findOrder(self, numCourses: int, prerequisites: list[list[int]]) -> list[int]:
        unlocks: list[list[int]] = [[] for _ in range(numCourses)]
        waiting = [0] * numCourses
        for course, needed in prerequisites:
            unlocks[needed].append(course)
            waiting[course] += 1
        ready = deque(course for course in range(numCourses) if waiting[course] == 0)
        order = []
        while ready:
            course = ready.popleft()
            order.append(course)
            for later in unlocks[course]:
                waiting[later] -= 1
                if waiting[later] == 0:
                    ready.append(later)
        return order if len(order) == numCourses else []
