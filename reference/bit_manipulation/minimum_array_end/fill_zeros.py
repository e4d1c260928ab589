class Solution:
    def minEnd(self, n: int, x: int) -> int:
        answer = x
        rest = n - 1
        bit = 0
        while rest > 0:
            if (x >> bit) & 1 == 0:
                answer += (rest & 1) << bit
                rest >>= 1
            bit += 1
        return answer
