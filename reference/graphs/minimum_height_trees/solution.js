var findMinHeightTrees = function (n, edges) {
    if (n === 1) return [0];
    const neighbours = Array.from({ length: n }, () => []);
    for (const [a, b] of edges) {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    const degree = new Array(n).fill(0);
    let leaves = [];
    for (let node = 0; node < n; node++) {
        degree[node] = neighbours[node].length;
        if (degree[node] === 1) leaves.push(node);
    }
    let remaining = n;
    while (remaining > 2) {
        // Count the nodes left, not the leaves.
        remaining -= leaves.length;
        const nextLeaves = [];
        for (const leaf of leaves) {
            for (const inner of neighbours[leaf]) {
                if (--degree[inner] === 1) nextLeaves.push(inner);
            }
        }
        leaves = nextLeaves;
    }
    return leaves;
};
