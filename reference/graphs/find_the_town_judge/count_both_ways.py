class Solution:
    def findJudge(self, n: int, trust: list[list[int]]) -> int:
        given = [0] * (n + 1)
        received = [0] * (n + 1)
        for a, b in trust:
            given[a] += 1
            received[b] += 1
        for person in range(1, n + 1):
            if given[person] == 0 and received[person] == n - 1:
                return person
        return -1
