class Solution:
    def solve(self, board: list[list[str]]) -> None:
        rows, cols = len(board), len(board[0])

        def rescue(r: int, c: int) -> None:
            if 0 <= r < rows and 0 <= c < cols and board[r][c] == "O":
                board[r][c] = "S"
                for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    rescue(y, x)

        for r in range(rows):
            rescue(r, 0)
            rescue(r, cols - 1)
        for c in range(cols):
            rescue(0, c)
            rescue(rows - 1, c)
        for row in board:
            for c in range(cols):
                row[c] = "O" if row[c] == "S" else "X"
