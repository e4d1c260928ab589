class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        def repeats(cells: list[str]) -> bool:
            digits = [cell for cell in cells if cell != "."]
            return len(set(digits)) < len(digits)

        for i in range(9):
            top, left = i // 3 * 3, i % 3 * 3
            column = [board[r][i] for r in range(9)]
            box = [board[top + r][left + c] for r in range(3) for c in range(3)]
            if repeats(board[i]) or repeats(column) or repeats(box):
                return False
        return True
