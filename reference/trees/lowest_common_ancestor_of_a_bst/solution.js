var lowestCommonAncestor = function (root, p, q) {
    const low = Math.min(p.val, q.val);
    const high = Math.max(p.val, q.val);
    let node = root;
    while (true) {
        if (high < node.val) node = node.left;
        else if (low > node.val) node = node.right;
        else return node;
    }
};
