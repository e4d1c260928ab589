class Solution:
    def stoneGameII(self, piles: list[int]) -> int:
        n = len(piles)
        known: dict[tuple[int, ...], int] = {}

        def stones(i: int, m: int, first: bool) -> int:
            if i == n:
                return 0
            key = (i, m, first)
            if key not in known:
                outcomes = []
                taken = 0
                for count in range(1, min(2 * m, n - i) + 1):
                    if first:
                        taken += piles[i + count - 1]
                    outcomes.append(taken + stones(i + count, max(m, count), not first))
                known[key] = max(outcomes) if first else min(outcomes)
            return known[key]

        return stones(0, 1, True)
