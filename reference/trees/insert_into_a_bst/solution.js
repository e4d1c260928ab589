var insertIntoBST = function (root, val) {
    if (!root) return new TreeNode(val);
    let node = root;
    while (true) {
        const child = val < node.val ? node.left : node.right;
        if (!child) break;
        node = child;
    }
    if (val < node.val) node.left = new TreeNode(val);
    else node.right = new TreeNode(val);
    return root;
};
