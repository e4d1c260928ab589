class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        ways = [0] * (len(t) + 1)  # ways[j] spells the first j letters of t
        ways[0] = 1
        for letter in s:
            for j in range(len(t), 0, -1):  # downwards: use this letter once
                if t[j - 1] == letter:
                    ways[j] += ways[j - 1]
        return ways[-1]
