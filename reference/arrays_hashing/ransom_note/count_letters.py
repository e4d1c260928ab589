from collections import Counter


class Solution:
    def canConstruct(self, ransomNote: str, magazine: str) -> bool:
        stock = Counter(magazine)
        for letter in ransomNote:
            if stock[letter] == 0:
                return False
            stock[letter] -= 1
        return True
