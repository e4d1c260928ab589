class Solution:
    def minimumEffortPath(self, heights: list[list[int]]) -> int:
        rows, cols = len(heights), len(heights[0])
        steps = []
        for r in range(rows):
            for c in range(cols):
                cell = r * cols + c
                if r > 0:
                    steps.append((abs(heights[r][c] - heights[r - 1][c]), cell, cell - cols))
                if c > 0:
                    steps.append((abs(heights[r][c] - heights[r][c - 1]), cell, cell - 1))
        parent = list(range(rows * cols))

        def find(cell: int) -> int:
            while parent[cell] != cell:
                parent[cell] = parent[parent[cell]]
                cell = parent[cell]
            return cell

        for step, a, b in sorted(steps):
            parent[find(a)] = find(b)
            if find(0) == find(rows * cols - 1):
                return step
        return 0
