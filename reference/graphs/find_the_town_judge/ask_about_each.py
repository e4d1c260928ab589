class Solution:
    def findJudge(self, n: int, trust: list[list[int]]) -> int:
        for person in range(1, n + 1):
            given = received = 0
            for a, b in trust:
                if a == person:
                    given += 1
                if b == person:
                    received += 1
            if given == 0 and received == n - 1:
                return person
        return -1
