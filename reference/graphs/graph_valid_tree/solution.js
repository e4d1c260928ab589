var validTree = function (n, edges) {
    if (edges.length !== n - 1) return false;
    const neighbours = Array.from({ length: n }, () => []);
    for (const [a, b] of edges) {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    const seen = new Set();

    function visit(node) {
        seen.add(node);
        for (const other of neighbours[node]) {
            if (!seen.has(other)) visit(other);
        }
    }

    visit(0);
    return seen.size === n;
};
