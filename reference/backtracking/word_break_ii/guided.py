class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> list[str]:
        words, n = set(wordDict), len(s)
        splits = [False] * n + [True]  # splits[i]: s[i:] can be split
        for i in range(n - 1, -1, -1):
            splits[i] = any(splits[j] and s[i:j] in words for j in range(i + 1, n + 1))

        found: list[str] = []
        path: list[str] = []

        def cut(start: int) -> None:
            if start == n:
                found.append(" ".join(path))
                return
            for end in range(start + 1, n + 1):
                if splits[end] and s[start:end] in words:
                    path.append(s[start:end])
                    cut(end)
                    path.pop()

        cut(0)
        return found
