class Solution:
    def rangeBitwiseAnd(self, left: int, right: int) -> int:
        answer = left
        for number in range(left + 1, right + 1):
            answer &= number
        return answer
