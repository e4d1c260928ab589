class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        words = set(wordDict)
        longest = max(len(word) for word in words)
        splits = [True] + [False] * len(s)  # splits[end]: s[:end] can be split
        for end in range(1, len(s) + 1):
            for start in range(max(0, end - longest), end):
                if splits[start] and s[start:end] in words:
                    splits[end] = True
                    break
        return splits[len(s)]
