class Solution:
    def canConstruct(self, ransomNote: str, magazine: str) -> bool:
        needed = sorted(ransomNote)
        matched = 0
        for letter in sorted(magazine):
            if matched < len(needed) and letter == needed[matched]:
                matched += 1
        return matched == len(needed)
