var postorderTraversal = function (root) {
    const found = [];

    function visit(node) {
        if (!node) return;
        visit(node.left);
        visit(node.right);
        found.push(node.val);
    }

    visit(root);
    return found;
};
