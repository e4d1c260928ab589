from itertools import product


class Solution:
    def solve(self, board: list[list[str]]) -> None:
        rows, cols = len(board), len(board[0])
        cells = product(range(rows), range(cols))
        unseen = {(r, c) for r, c in cells if board[r][c] == "O"}
        while unseen:
            region = [unseen.pop()]
            for r, c in region:  # the list grows as the loop runs
                for cell in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    if cell in unseen:
                        unseen.remove(cell)
                        region.append(cell)
            if all(0 < r < rows - 1 and 0 < c < cols - 1 for r, c in region):
                for r, c in region:
                    board[r][c] = "X"
