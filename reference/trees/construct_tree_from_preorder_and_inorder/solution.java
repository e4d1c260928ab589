class Solution {
    private final Map<Integer, Integer> position = new HashMap<>();
    private int nextRoot = 0;

    public TreeNode buildTree(int[] preorder, int[] inorder) {
        for (int i = 0; i < inorder.length; i++) position.put(inorder[i], i);
        return build(preorder, 0, inorder.length);
    }

    // The subtree whose values are those of inorder from low, up to but not at high.
    private TreeNode build(int[] preorder, int low, int high) {
        if (low == high) return null;
        TreeNode node = new TreeNode(preorder[nextRoot++]);
        int middle = position.get(node.val);
        node.left = build(preorder, low, middle); // left first, as in the preorder
        node.right = build(preorder, middle + 1, high);
        return node;
    }
}
