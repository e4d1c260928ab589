class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        rows, cols = len(board), len(board[0])
        route: set[tuple[int, int]] = set()

        def trace(r: int, c: int, i: int) -> bool:
            if r < 0 or c < 0 or r >= rows or c >= cols:
                return False
            if (r, c) in route or board[r][c] != word[i]:
                return False
            if i == len(word) - 1:
                return True
            route.add((r, c))
            for dr, dc in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                if trace(r + dr, c + dc, i + 1):
                    return True
            route.remove((r, c))
            return False

        return any(trace(r, c, 0) for r in range(rows) for c in range(cols))
