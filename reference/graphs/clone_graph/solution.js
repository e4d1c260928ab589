var cloneGraph = function (node) {
    const copies = new Map();

    function copyOf(original) {
        if (copies.has(original)) return copies.get(original);
        const twin = new Node(original.val);
        copies.set(original, twin); // before the neighbours, which lead back here
        for (const other of original.neighbors) twin.neighbors.push(copyOf(other));
        return twin;
    }

    return !node ? null : copyOf(node);
};
