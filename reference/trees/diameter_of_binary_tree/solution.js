var diameterOfBinaryTree = function (root) {
    let best = 0;

    function height(node) {
        if (!node) return 0;
        const left = height(node.left);
        const right = height(node.right);
        best = Math.max(best, left + right);
        return 1 + Math.max(left, right); // the parent can extend only one side
    }

    height(root);
    return best;
};
