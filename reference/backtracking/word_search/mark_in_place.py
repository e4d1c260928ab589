class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        rows, cols = len(board), len(board[0])

        def trace(r: int, c: int, i: int) -> bool:
            if i == len(word):
                return True
            if not (0 <= r < rows and 0 <= c < cols) or board[r][c] != word[i]:
                return False
            board[r][c] = "#"
            found = False
            for dr, dc in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                if trace(r + dr, c + dc, i + 1):
                    found = True
                    break
            board[r][c] = word[i]  # one way out, so the cell is always restored
            return found

        for r in range(rows):
            for c in range(cols):
                if trace(r, c, 0):
                    return True
        return False
