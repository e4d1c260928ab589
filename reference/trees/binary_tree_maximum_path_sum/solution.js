var maxPathSum = function (root) {
    let best = -Infinity;

    // The best sum of a path that starts here and only descends.
    function down(node) {
        if (!node) return 0;
        const left = Math.max(down(node.left), 0); // a side that loses is left out
        const right = Math.max(down(node.right), 0);
        best = Math.max(best, node.val + left + right);
        return node.val + Math.max(left, right);
    }

    down(root);
    return best;
};
