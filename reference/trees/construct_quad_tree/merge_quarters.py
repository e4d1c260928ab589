from trainer.judge.harness.nodes import QuadNode as Node


class Solution:
    def construct(self, grid: list[list[int]]) -> Node:
        def build(top: int, left: int, size: int) -> Node:
            if size == 1:
                return Node(grid[top][left] == 1, True)
            half = size // 2
            quarters = [
                build(top, left, half),
                build(top, left + half, half),
                build(top + half, left, half),
                build(top + half, left + half, half),
            ]
            value = quarters[0].val
            if all(quarter.isLeaf and quarter.val == value for quarter in quarters):
                return Node(value, True)
            return Node(True, False, *quarters)

        return build(0, 0, len(grid))
