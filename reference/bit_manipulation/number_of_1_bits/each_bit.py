class Solution:
    def hammingWeight(self, n: int) -> int:
        count = 0
        for i in range(n.bit_length()):
            count = count + ((n >> i) & 1)
        return count
