var goodNodes = function (root) {
    function count(node, highest) {
        if (!node) return 0;
        const good = node.val >= highest ? 1 : 0;
        highest = Math.max(highest, node.val);
        return good + count(node.left, highest) + count(node.right, highest);
    }

    return count(root, root.val);
};
