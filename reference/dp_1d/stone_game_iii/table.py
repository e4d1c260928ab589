class Solution:
    def stoneGameIII(self, stoneValue: list[int]) -> str:
        n = len(stoneValue)
        lead = [0] * (n + 1)  # how far ahead the player who moves at i can finish
        for i in range(n - 1, -1, -1):
            taken = stoneValue[i]
            lead[i] = taken - lead[i + 1]
            for j in range(i + 1, min(i + 3, n)):
                taken += stoneValue[j]
                lead[i] = max(lead[i], taken - lead[j + 1])
        if lead[0] == 0:
            return "Tie"
        return "Alice" if lead[0] > 0 else "Bob"
