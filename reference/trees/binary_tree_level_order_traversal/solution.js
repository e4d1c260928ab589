var levelOrder = function (root) {
    const rows = [];
    const waiting = new Queue();
    if (root) waiting.enqueue(root);
    while (!waiting.isEmpty()) {
        const row = [];
        for (let count = waiting.size(); count > 0; count--) {
            // As the level begins.
            const node = waiting.dequeue();
            row.push(node.val);
            if (node.left) waiting.enqueue(node.left);
            if (node.right) waiting.enqueue(node.right);
        }
        rows.push(row);
    }
    return rows;
};
