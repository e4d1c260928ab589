class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        rows, cols = len(board), len(board[0])

        def trace(r: int, c: int, word: str, i: int) -> bool:
            if i == len(word):
                return True
            if not (0 <= r < rows and 0 <= c < cols) or board[r][c] != word[i]:
                return False
            board[r][c] = "#"
            found = (
                trace(r + 1, c, word, i + 1)
                or trace(r - 1, c, word, i + 1)
                or trace(r, c + 1, word, i + 1)
                or trace(r, c - 1, word, i + 1)
            )
            board[r][c] = word[i]
            return found

        cells = [(r, c) for r in range(rows) for c in range(cols)]
        return [word for word in words if any(trace(r, c, word, 0) for r, c in cells)]
