class Solution:
    def combinationSum3(self, k: int, n: int) -> list[list[int]]:
        found = []
        for mask in range(1 << 9):
            if mask.bit_count() == k:
                group = [bit + 1 for bit in range(9) if mask >> bit & 1]
                if sum(group) == n:
                    found.append(group)
        return found
