from collections import defaultdict


class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        rows: dict[int, set[str]] = defaultdict(set)
        cols: dict[int, set[str]] = defaultdict(set)
        boxes: dict[int, set[str]] = defaultdict(set)
        for r in range(9):
            for c in range(9):
                digit = board[r][c]
                if digit == ".":
                    continue
                box = r // 3 * 3 + c // 3
                for seen in (rows[r], cols[c], boxes[box]):
                    if digit in seen:
                        return False
                    seen.add(digit)
        return True
