var buildTree = function (preorder, inorder) {
    const position = new Map();
    let nextRoot = 0;

    // The subtree whose values are those of inorder from low, up to but not at high.
    function build(low, high) {
        if (low === high) return null;
        const node = new TreeNode(preorder[nextRoot++]);
        const middle = position.get(node.val);
        node.left = build(low, middle); // left first, as in the preorder
        node.right = build(middle + 1, high);
        return node;
    }

    for (let i = 0; i < inorder.length; i++) position.set(inorder[i], i);
    return build(0, inorder.length);
};
