class Solution:
    def checkIfPrerequisite(
        self, numCourses: int, prerequisites: list[list[int]], queries: list[list[int]]
    ) -> list[bool]:
        unlocks: list[list[int]] = [[] for _ in range(numCourses)]
        for a, b in prerequisites:
            unlocks[a].append(b)

        def leads_to(course: int, goal: int, seen: set[int]) -> bool:
            if course == goal:
                return True
            seen.add(course)
            for later in unlocks[course]:
                if later not in seen and leads_to(later, goal, seen):
                    return True
            return False

        return [leads_to(u, v, set()) for u, v in queries]
