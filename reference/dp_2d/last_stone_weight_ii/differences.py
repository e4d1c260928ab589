class Solution:
    def lastStoneWeightII(self, stones: list[int]) -> int:
        gaps = {0}
        for stone in stones:
            gaps = {gap + stone for gap in gaps} | {abs(gap - stone) for gap in gaps}
        return min(gaps)
