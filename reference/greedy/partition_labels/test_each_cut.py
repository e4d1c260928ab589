class Solution:
    def partitionLabels(self, s: str) -> list[int]:
        lengths = []
        start = 0
        for cut in range(1, len(s) + 1):
            if set(s[:cut]).isdisjoint(s[cut:]):
                lengths.append(cut - start)
                start = cut
        return lengths
