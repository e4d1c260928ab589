KEYS = ["", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"]


class Solution:
    def letterCombinations(self, digits: str) -> list[str]:
        found: list[str] = []
        path: list[str] = []

        def spell(i: int) -> None:
            if i == len(digits):
                found.append("".join(path))
                return
            for letter in KEYS[int(digits[i])]:
                path.append(letter)
                spell(i + 1)
                path.pop()

        spell(0)
        return found
