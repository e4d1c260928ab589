class Solution:
    def findOrder(self, numCourses: int, prerequisites: list[list[int]]) -> list[int]:
        unlocks: list[list[int]] = [[] for _ in range(numCourses)]
        for course, needed in prerequisites:
            unlocks[needed].append(course)
        on_path: set[int] = set()
        done: set[int] = set()
        finished = []

        def visit(course: int) -> bool:
            if course in on_path:
                return False
            if course in done:
                return True
            on_path.add(course)
            for later in unlocks[course]:
                if not visit(later):
                    return False
            on_path.remove(course)
            done.add(course)
            finished.append(course)
            return True

        if not all(visit(course) for course in range(numCourses)):
            return []
        return finished[::-1]  # a course finishes after all that it unlocks
