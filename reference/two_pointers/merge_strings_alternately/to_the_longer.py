class Solution:
    def mergeAlternately(self, word1: str, word2: str) -> str:
        letters = []
        for i in range(max(len(word1), len(word2))):
            if i < len(word1):
                letters.append(word1[i])
            if i < len(word2):
                letters.append(word2[i])
        return "".join(letters)
