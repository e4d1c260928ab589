class Solution {
    public List<Integer> postorderTraversal(TreeNode root) {
        List<Integer> found = new ArrayList<>();
        visit(root, found);
        return found;
    }

    private void visit(TreeNode node, List<Integer> found) {
        if (node == null) return;
        visit(node.left, found);
        visit(node.right, found);
        found.add(node.val);
    }
}
