class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> list[str]:
        words = set(wordDict)
        found: list[str] = []

        def cut(start: int, path: list[str]) -> None:
            if start == len(s):
                found.append(" ".join(path))
                return
            for end in range(start + 1, len(s) + 1):
                if s[start:end] in words:
                    cut(end, path + [s[start:end]])

        cut(0, [])
        return found
