class Solution:
    def minEnd(self, n: int, x: int) -> int:
        answer = n - 1
        while x > 0:
            lowest = x & -x
            below = answer & (lowest - 1)
            answer = ((answer - below) << 1) | lowest | below
            x -= lowest
        return answer
