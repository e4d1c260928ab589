class Solution:
    def isAlienSorted(self, words: list[str], order: str) -> bool:
        rank = {letter: place for place, letter in enumerate(order)}
        for index in range(len(words) - 1):
            first, second = words[index], words[index + 1]
            shorter = min(len(first), len(second))
            i = 0
            while i < shorter and first[i] == second[i]:
                i += 1
            if i == shorter:
                if len(first) > len(second):
                    return False
            elif rank[first[i]] > rank[second[i]]:
                return False
        return True
