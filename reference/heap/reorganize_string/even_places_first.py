from collections import Counter


class Solution:
    def reorganizeString(self, s: str) -> str:
        counts = Counter(s).most_common()
        if counts[0][1] > (len(s) + 1) // 2:
            return ""
        letters = [""] * len(s)
        place = 0
        for letter, count in counts:
            for _ in range(count):
                letters[place] = letter
                place = place + 2 if place + 2 < len(s) else 1
        return "".join(letters)
