var preorderTraversal = function (root) {
    const found = [];

    function visit(node) {
        if (!node) return;
        found.push(node.val);
        visit(node.left);
        visit(node.right);
    }

    visit(root);
    return found;
};
