var findRedundantConnection = function (edges) {
    // Nodes are numbered from 1.
    const parent = Array.from({ length: edges.length + 1 }, (_, i) => i);

    function find(node) {
        while (parent[node] !== node) {
            parent[node] = parent[parent[node]];
            node = parent[node];
        }
        return node;
    }

    for (const edge of edges) {
        const rootA = find(edge[0]);
        const rootB = find(edge[1]);
        if (rootA === rootB) return edge;
        parent[rootA] = rootB;
    }
    return [];
};
