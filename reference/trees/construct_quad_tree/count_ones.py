from trainer.judge.harness.nodes import QuadNode as Node


class Solution:
    def construct(self, grid: list[list[int]]) -> Node:
        n = len(grid)
        sums = [[0] * (n + 1) for _ in range(n + 1)]  # of the first r rows and c columns
        for r in range(n):
            for c in range(n):
                sums[r + 1][c + 1] = grid[r][c] + sums[r][c + 1] + sums[r + 1][c] - sums[r][c]

        def build(top: int, left: int, size: int) -> Node:
            bottom, right = top + size, left + size
            ones = sums[bottom][right] - sums[top][right] - sums[bottom][left] + sums[top][left]
            if ones in (0, size * size):
                return Node(ones > 0, True)
            half = size // 2
            node = Node(True, False)
            node.topLeft = build(top, left, half)
            node.topRight = build(top, left + half, half)
            node.bottomLeft = build(top + half, left, half)
            node.bottomRight = build(top + half, left + half, half)
            return node

        return build(0, 0, n)
