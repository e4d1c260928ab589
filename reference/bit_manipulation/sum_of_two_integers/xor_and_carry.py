class Solution:
    def getSum(self, a: int, b: int) -> int:
        mask = 0xFFFFFFFF
        a, b = a & mask, b & mask
        while b:
            carry = (a & b) << 1
            a = a ^ b
            b = carry & mask  # a carry out of bit 31 is lost
        return a if a <= 0x7FFFFFFF else ~(a ^ mask)
