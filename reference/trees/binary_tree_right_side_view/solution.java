class Solution {
    public List<Integer> rightSideView(TreeNode root) {
        List<Integer> view = new ArrayList<>();
        Queue<TreeNode> waiting = new ArrayDeque<>();
        if (root != null) waiting.add(root);
        while (!waiting.isEmpty()) {
            for (int count = waiting.size(); count > 0; count--) {
                TreeNode node = waiting.remove();
                if (count == 1) view.add(node.val); // the last of its level
                if (node.left != null) waiting.add(node.left);
                if (node.right != null) waiting.add(node.right);
            }
        }
        return view;
    }
}
