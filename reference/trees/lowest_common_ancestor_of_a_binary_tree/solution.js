var lowestCommonAncestor = function (root, p, q) {
    // The answer if both are under root; else the one that is, or nothing.
    if (!root || root === p || root === q) return root;
    const left = lowestCommonAncestor(root.left, p, q);
    const right = lowestCommonAncestor(root.right, p, q);
    if (left && right) return root;
    return left ?? right;
};
