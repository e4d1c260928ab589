class Solution:
    def numRescueBoats(self, people: list[int], limit: int) -> int:
        waiting = sorted(people)
        boats = 0
        while waiting:
            room = limit - waiting.pop()
            for i in reversed(range(len(waiting))):
                if waiting[i] <= room:
                    del waiting[i]
                    break
            boats += 1
        return boats
