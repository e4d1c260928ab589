from collections import deque

from trainer.judge.harness.nodes import TreeNode


class Codec:
    def serialize(self, root: TreeNode | None) -> str:
        places = [root]
        for node in places:
            if node:
                places += [node.left, node.right]
        return ",".join(str(node.val) if node else "#" for node in places)

    def deserialize(self, data: str) -> TreeNode | None:
        nodes = (None if t == "#" else TreeNode(int(t)) for t in data.split(","))
        root = next(nodes)
        queue = deque([root])
        while queue:
            node = queue.popleft()
            if node:
                node.left, node.right = next(nodes), next(nodes)
                queue += [node.left, node.right]
        return root
