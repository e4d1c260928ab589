KEYS = ["", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"]


class Solution:
    def letterCombinations(self, digits: str) -> list[str]:
        level = [""]  # one empty prefix, for the first letters to extend
        for digit in digits:
            letters = KEYS[int(digit)]
            level = [prefix + letter for prefix in level for letter in letters]
        return level
