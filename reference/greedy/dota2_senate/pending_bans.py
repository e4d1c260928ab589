class Solution:
    def predictPartyVictory(self, senate: str) -> str:
        voters = list(senate)
        lead = 0  # bans that Radiant has yet to apply, or Dire if negative
        while len(set(voters)) > 1:
            left = []
            for party in voters:
                sign = 1 if party == "R" else -1
                if lead * sign >= 0:
                    left.append(party)
                lead += sign
            voters = left
        return "Radiant" if voters[0] == "R" else "Dire"
