class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        found: list[list[str]] = []
        board: list[str] = []

        def place(r: int, columns: int, falling: int, rising: int) -> None:
            if r == n:
                found.append(board[:])
                return
            for c in range(n):
                column = 1 << c
                fall = 1 << (r - c + n)  # a shift may not be negative
                rise = 1 << (r + c)
                if columns & column or falling & fall or rising & rise:
                    continue
                board.append("." * c + "Q" + "." * (n - c - 1))
                place(r + 1, columns | column, falling | fall, rising | rise)
                board.pop()

        place(0, 0, 0, 0)
        return found
