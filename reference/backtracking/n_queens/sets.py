class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        found: list[list[str]] = []
        board: list[str] = []
        columns: set[int] = set()
        falling: set[int] = set()
        rising: set[int] = set()

        def place(r: int) -> None:
            if r == n:
                found.append(board[:])
                return
            for c in range(n):
                if c in columns or r - c in falling or r + c in rising:
                    continue
                columns.add(c)
                falling.add(r - c)
                rising.add(r + c)
                board.append("." * c + "Q" + "." * (n - c - 1))
                place(r + 1)
                board.pop()
                rising.remove(r + c)
                falling.remove(r - c)
                columns.remove(c)

        place(0)
        return found
