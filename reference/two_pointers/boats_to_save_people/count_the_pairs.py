from collections import Counter


class Solution:
    def numRescueBoats(self, people: list[int], limit: int) -> int:
        counts = Counter(people)
        light, heavy = 1, limit - 1
        pairs = spare = 0
        while light < heavy:
            spare += counts[light]  # all of these fit with the heavy ones
            matched = min(spare, counts[heavy])
            pairs += matched
            spare -= matched
            light += 1
            heavy -= 1
        if light == heavy:
            spare += counts[light]
        pairs += spare // 2
        return len(people) - pairs
