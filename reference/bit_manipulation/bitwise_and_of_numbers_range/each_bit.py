class Solution:
    def rangeBitwiseAnd(self, left: int, right: int) -> int:
        answer = 0
        for bit in range(31):
            never_flips = (left >> bit) == (right >> bit)
            if never_flips and (left >> bit) & 1:
                answer += 1 << bit
        return answer
