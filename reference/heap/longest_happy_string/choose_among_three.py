class Solution:
    def longestDiverseString(self, a: int, b: int, c: int) -> str:
        left = {"a": a, "b": b, "c": c}
        result = ""
        while allowed := [x for x in left if left[x] and not result.endswith(x + x)]:
            letter = max(allowed, key=lambda x: left[x])
            result += letter
            left[letter] -= 1
        return result
