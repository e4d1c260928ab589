class Solution {
    public int rob(TreeNode root) {
        int[] whole = totals(root);
        int taken = whole[0], skipped = whole[1];
        return Math.max(taken, skipped);
    }

    // The best with this node taken, and the best with it skipped.
    private int[] totals(TreeNode node) {
        if (node == null) return new int[] {0, 0};
        int[] left = totals(node.left);
        int leftTaken = left[0], leftSkipped = left[1];
        int[] right = totals(node.right);
        int rightTaken = right[0], rightSkipped = right[1];
        int taken = node.val + leftSkipped + rightSkipped;
        int skipped = Math.max(leftTaken, leftSkipped) + Math.max(rightTaken, rightSkipped);
        return new int[] {taken, skipped};
    }
}
