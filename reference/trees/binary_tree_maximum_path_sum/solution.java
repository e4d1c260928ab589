class Solution {
    private int best = Integer.MIN_VALUE;

    public int maxPathSum(TreeNode root) {
        down(root);
        return best;
    }

    // The best sum of a path that starts here and only descends.
    private int down(TreeNode node) {
        if (node == null) return 0;
        int left = Math.max(down(node.left), 0); // a side that loses is left out
        int right = Math.max(down(node.right), 0);
        best = Math.max(best, node.val + left + right);
        return node.val + Math.max(left, right);
    }
}
