class Solution:
    def solveSudoku(self, board: list[list[str]]) -> None:
        rows: list[set[str]] = [set() for _ in range(9)]
        cols: list[set[str]] = [set() for _ in range(9)]
        boxes: list[set[str]] = [set() for _ in range(9)]
        empty = []
        for r in range(9):
            for c in range(9):
                b = r // 3 * 3 + c // 3
                if board[r][c] == ".":
                    empty.append((r, c, b))
                else:
                    for unit in (rows[r], cols[c], boxes[b]):
                        unit.add(board[r][c])

        def fill(i: int) -> bool:
            if i == len(empty):
                return True
            r, c, b = empty[i]
            for digit in "123456789":
                if digit in rows[r] or digit in cols[c] or digit in boxes[b]:
                    continue
                board[r][c] = digit
                for unit in (rows[r], cols[c], boxes[b]):
                    unit.add(digit)
                if fill(i + 1):
                    return True  # no undo: the board is the answer
                for unit in (rows[r], cols[c], boxes[b]):
                    unit.remove(digit)
                board[r][c] = "."
            return False

        fill(0)
