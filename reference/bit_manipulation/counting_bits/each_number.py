class Solution:
    def countBits(self, n: int) -> list[int]:
        ones = []
        for number in range(n + 1):
            count = 0
            while number:
                count += number & 1
                number >>= 1
            ones.append(count)
        return ones
