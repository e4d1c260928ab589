var rightSideView = function (root) {
    const view = [];
    const waiting = new Queue();
    if (root) waiting.enqueue(root);
    while (!waiting.isEmpty()) {
        for (let count = waiting.size(); count > 0; count--) {
            const node = waiting.dequeue();
            if (count === 1) view.push(node.val); // the last of its level
            if (node.left) waiting.enqueue(node.left);
            if (node.right) waiting.enqueue(node.right);
        }
    }
    return view;
};
