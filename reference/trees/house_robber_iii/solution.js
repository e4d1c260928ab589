var rob = function (root) {
    // The best with this node taken, and the best with it skipped.
    function totals(node) {
        if (!node) return [0, 0];
        const [leftTaken, leftSkipped] = totals(node.left);
        const [rightTaken, rightSkipped] = totals(node.right);
        const taken = node.val + leftSkipped + rightSkipped;
        const skipped =
            Math.max(leftTaken, leftSkipped) + Math.max(rightTaken, rightSkipped);
        return [taken, skipped];
    }

    const [taken, skipped] = totals(root);
    return Math.max(taken, skipped);
};
