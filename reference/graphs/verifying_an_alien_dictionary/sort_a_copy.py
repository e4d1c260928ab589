class Solution:
    def isAlienSorted(self, words: list[str], order: str) -> bool:
        rank = {letter: place for place, letter in enumerate(order)}
        return words == sorted(words, key=lambda word: [rank[letter] for letter in word])
