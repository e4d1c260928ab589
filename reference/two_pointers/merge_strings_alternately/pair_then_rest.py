class Solution:
    def mergeAlternately(self, word1: str, word2: str) -> str:
        letters = []
        i = 0
        while i < len(word1) and i < len(word2):
            letters.append(word1[i])
            letters.append(word2[i])
            i += 1
        return "".join(letters) + word1[i:] + word2[i:]
