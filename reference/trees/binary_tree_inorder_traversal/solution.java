class Solution {
    public List<Integer> inorderTraversal(TreeNode root) {
        List<Integer> found = new ArrayList<>();
        Deque<TreeNode> above = new ArrayDeque<>();
        TreeNode node = root;
        while (node != null || !above.isEmpty()) {
            while (node != null) {
                above.push(node);
                node = node.left;
            }
            node = above.pop();
            found.add(node.val);
            node = node.right;
        }
        return found;
    }
}
