class Solution:
    def lastStoneWeight(self, stones: list[int]) -> int:
        while len(stones) > 1:
            stones.sort()
            first, second = stones.pop(), stones.pop()
            stones.append(first - second)
        return stones[0]
