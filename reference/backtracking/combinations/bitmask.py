class Solution:
    def combine(self, n: int, k: int) -> list[list[int]]:
        found = []
        for mask in range(1 << n):
            if bin(mask).count("1") == k:
                found.append([bit + 1 for bit in range(n) if mask >> bit & 1])
        return found
