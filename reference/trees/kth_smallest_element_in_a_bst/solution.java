class Solution {
    public int kthSmallest(TreeNode root, int k) {
        Deque<TreeNode> above = new ArrayDeque<>();
        TreeNode node = root;
        while (true) {
            while (node != null) {
                above.push(node);
                node = node.left;
            }
            node = above.pop();
            k--;
            if (k == 0) return node.val;
            node = node.right;
        }
    }
}
