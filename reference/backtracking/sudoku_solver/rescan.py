class Solution:
    def solveSudoku(self, board: list[list[str]]) -> None:
        def fits(r: int, c: int, digit: str) -> bool:
            top, left = r // 3 * 3, c // 3 * 3
            for i in range(9):
                if board[r][i] == digit or board[i][c] == digit:
                    return False
                if board[top + i // 3][left + i % 3] == digit:
                    return False
            return True

        def fill() -> bool:
            for r in range(9):
                for c in range(9):
                    if board[r][c] != ".":
                        continue
                    for digit in "123456789":
                        if fits(r, c, digit):
                            board[r][c] = digit
                            if fill():
                                return True
                            board[r][c] = "."
                    return False  # nothing fits here, so an earlier guess was wrong
            return True

        fill()
