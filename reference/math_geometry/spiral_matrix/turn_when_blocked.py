class Solution:
    def spiralOrder(self, matrix: list[list[int]]) -> list[int]:
        rows, cols = len(matrix), len(matrix[0])
        unvisited = {(r, c) for r in range(rows) for c in range(cols)}
        order = []
        r, c, dr, dc = 0, 0, 0, 1
        while unvisited:
            order.append(matrix[r][c])
            unvisited.remove((r, c))
            if (r + dr, c + dc) not in unvisited:
                dr, dc = dc, -dr
            r, c = r + dr, c + dc
        return order
