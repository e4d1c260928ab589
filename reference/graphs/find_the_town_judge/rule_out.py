class Solution:
    def findJudge(self, n: int, trust: list[list[int]]) -> int:
        pairs = {(a, b) for a, b in trust}
        candidate = 1
        for other in range(2, n + 1):
            if (candidate, other) in pairs:
                candidate = other
        for other in range(1, n + 1):
            if other != candidate:
                if (candidate, other) in pairs or (other, candidate) not in pairs:
                    return -1
        return candidate
