class Solution {
    public List<List<Integer>> levelOrder(TreeNode root) {
        List<List<Integer>> rows = new ArrayList<>();
        Queue<TreeNode> waiting = new ArrayDeque<>();
        if (root != null) waiting.add(root);
        while (!waiting.isEmpty()) {
            List<Integer> row = new ArrayList<>();
            for (int count = waiting.size(); count > 0; count--) { // as the level begins
                TreeNode node = waiting.remove();
                row.add(node.val);
                if (node.left != null) waiting.add(node.left);
                if (node.right != null) waiting.add(node.right);
            }
            rows.add(row);
        }
        return rows;
    }
}
