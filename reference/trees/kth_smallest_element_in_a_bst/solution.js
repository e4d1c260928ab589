var kthSmallest = function (root, k) {
    const above = [];
    let node = root;
    while (true) {
        while (node) {
            above.push(node);
            node = node.left;
        }
        node = above.pop();
        k--;
        if (k === 0) return node.val;
        node = node.right;
    }
};
