class Solution:
    def plusOne(self, digits: list[int]) -> list[int]:
        result = []
        carry = 1
        for digit in reversed(digits):
            carry, kept = divmod(digit + carry, 10)
            result.append(kept)
        if carry:
            result.append(carry)
        return result[::-1]
