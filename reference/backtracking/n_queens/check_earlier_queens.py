class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        found: list[list[str]] = []

        def place(queens: list[int]) -> None:
            r = len(queens)
            if r == n:
                found.append(["." * c + "Q" + "." * (n - c - 1) for c in queens])
                return
            for c in range(n):
                if all(x != c and abs(x - c) != r - y for y, x in enumerate(queens)):
                    place(queens + [c])

        place([])
        return found
