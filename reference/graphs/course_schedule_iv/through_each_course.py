class Solution:
    def checkIfPrerequisite(
        self, numCourses: int, prerequisites: list[list[int]], queries: list[list[int]]
    ) -> list[bool]:
        before = [[False] * numCourses for _ in range(numCourses)]
        for a, b in prerequisites:
            before[a][b] = True
        for middle in range(numCourses):
            for first in range(numCourses):
                for last in range(numCourses):
                    if before[first][middle] and before[middle][last]:
                        before[first][last] = True
        return [before[u][v] for u, v in queries]
