class Solution:
    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        needs: list[list[int]] = [[] for _ in range(numCourses)]
        for course, needed in prerequisites:
            needs[course].append(needed)
        on_path: set[int] = set()
        done: set[int] = set()

        def can_take(course: int) -> bool:
            if course in on_path:
                return False
            if course in done:
                return True
            on_path.add(course)
            for needed in needs[course]:
                if not can_take(needed):
                    return False
            on_path.remove(course)  # meeting it again from elsewhere is no cycle
            done.add(course)
            return True

        return all(can_take(course) for course in range(numCourses))
