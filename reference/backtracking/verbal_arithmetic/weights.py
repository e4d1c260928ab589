from collections import defaultdict


class Solution:
    def isSolvable(self, words: list[str], result: str) -> bool:
        weight: dict[str, int] = defaultdict(int)
        for word in words:
            for place, letter in enumerate(reversed(word)):
                weight[letter] += 10**place
        for place, letter in enumerate(reversed(result)):
            weight[letter] -= 10**place
        leading = {word[0] for word in words + [result] if len(word) > 1}
        letters = sorted(weight, key=lambda letter: -abs(weight[letter]))
        used: set[int] = set()

        def assign(i: int, total: int, reach: int) -> bool:
            if i == len(letters):
                return total == 0
            if abs(total) > reach:  # the other letters cannot bring it back to 0
                return False
            worth = weight[letters[i]]
            for digit in range(1 if letters[i] in leading else 0, 10):
                if digit not in used:
                    used.add(digit)
                    if assign(i + 1, total + digit * worth, reach - 9 * abs(worth)):
                        return True
                    used.remove(digit)
            return False

        return assign(0, 0, 9 * sum(abs(worth) for worth in weight.values()))
