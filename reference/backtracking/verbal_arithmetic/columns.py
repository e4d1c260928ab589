class Solution:
    def isSolvable(self, words: list[str], result: str) -> bool:
        if max(len(word) for word in words) > len(result):
            return False
        rows = words + [result]
        leading = {word[0] for word in rows if len(word) > 1}
        digit_of: dict[str, int] = {}

        def solve(col: int, row: int, total: int) -> bool:
            if col == len(result):
                return total == 0
            if row == len(rows):
                return total % 10 == 0 and solve(col + 1, 0, total // 10)
            if col >= len(rows[row]):
                return solve(col, row + 1, total)
            letter = rows[row][-1 - col]
            sign = 1 if row < len(words) else -1
            if letter in digit_of:
                return solve(col, row + 1, total + sign * digit_of[letter])
            # Refuse 0 now, even if the letter leads only in a later column.
            for digit in range(1 if letter in leading else 0, 10):
                if digit not in digit_of.values():
                    digit_of[letter] = digit
                    if solve(col, row + 1, total + sign * digit):
                        return True
                    del digit_of[letter]
            return False

        return solve(0, 0, 0)
