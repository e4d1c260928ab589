var inorderTraversal = function (root) {
    const found = [];
    const above = [];
    let node = root;
    while (node || above.length > 0) {
        while (node) {
            above.push(node);
            node = node.left;
        }
        node = above.pop();
        found.push(node.val);
        node = node.right;
    }
    return found;
};
