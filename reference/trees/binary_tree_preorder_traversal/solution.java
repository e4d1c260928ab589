class Solution {
    public List<Integer> preorderTraversal(TreeNode root) {
        List<Integer> found = new ArrayList<>();
        visit(root, found);
        return found;
    }

    private void visit(TreeNode node, List<Integer> found) {
        if (node == null) return;
        found.add(node.val);
        visit(node.left, found);
        visit(node.right, found);
    }
}
