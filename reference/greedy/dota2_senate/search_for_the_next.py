from collections import deque


class Solution:
    def predictPartyVictory(self, senate: str) -> str:
        voters = deque(senate)
        while True:
            party = voters.popleft()
            target = next((i for i, other in enumerate(voters) if other != party), None)
            if target is None:
                return "Radiant" if party == "R" else "Dire"
            del voters[target]
            voters.append(party)
