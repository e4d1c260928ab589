class Solution:
    def lastStoneWeightII(self, stones: list[int]) -> int:
        half = sum(stones) // 2
        reachable = [False] * (half + 1)
        reachable[0] = True
        for stone in stones:
            for total in range(half, stone - 1, -1):  # downwards: use the stone once
                if reachable[total - stone]:
                    reachable[total] = True
        lighter = half
        while not reachable[lighter]:
            lighter -= 1
        return sum(stones) - 2 * lighter
