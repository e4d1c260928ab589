from functools import cache


class Solution:
    def stoneGameIII(self, stoneValue: list[int]) -> str:
        n = len(stoneValue)

        @cache
        def alice_lead(i: int, her_turn: bool) -> int:
            if i == n:
                return 0
            outcomes = []
            taken = 0
            for j in range(i, min(i + 3, n)):
                taken += stoneValue[j] if her_turn else -stoneValue[j]
                outcomes.append(taken + alice_lead(j + 1, not her_turn))
            return max(outcomes) if her_turn else min(outcomes)

        lead = alice_lead(0, True)
        if lead == 0:
            return "Tie"
        return "Alice" if lead > 0 else "Bob"
