from trainer.judge.harness.nodes import QuadNode as Node


class Solution:
    def construct(self, grid: list[list[int]]) -> Node:
        def all_equal(top: int, left: int, size: int) -> bool:
            for r in range(top, top + size):
                for c in range(left, left + size):
                    if grid[r][c] != grid[top][left]:
                        return False
            return True

        def build(top: int, left: int, size: int) -> Node:
            if all_equal(top, left, size):
                return Node(grid[top][left] == 1, True)
            half = size // 2
            node = Node(True, False)
            node.topLeft = build(top, left, half)
            node.topRight = build(top, left + half, half)
            node.bottomLeft = build(top + half, left, half)
            node.bottomRight = build(top + half, left + half, half)
            return node

        return build(0, 0, len(grid))
