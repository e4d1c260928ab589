from trainer.judge.harness.nodes import TreeNode


class Solution:
    def deleteNode(self, root: TreeNode | None, key: int) -> TreeNode | None:
        kept: list[int] = []

        def collect(node: TreeNode | None) -> None:
            if node:
                collect(node.left)
                if node.val != key:
                    kept.append(node.val)
                collect(node.right)

        def build(low: int, high: int) -> TreeNode | None:
            if low == high:
                return None
            middle = (low + high) // 2
            return TreeNode(kept[middle], build(low, middle), build(middle + 1, high))

        collect(root)
        return build(0, len(kept))
