from string import ascii_letters


class Solution:
    def minWindow(self, s: str, t: str) -> str:
        wanted = {letter: t.count(letter) for letter in ascii_letters}
        window = dict.fromkeys(ascii_letters, 0)
        best = ""
        left = 0
        for right, letter in enumerate(s):
            window[letter] += 1
            while all(window[each] >= count for each, count in wanted.items()):
                if not best or right - left + 1 < len(best):
                    best = s[left : right + 1]
                window[s[left]] -= 1
                left += 1
        return best
