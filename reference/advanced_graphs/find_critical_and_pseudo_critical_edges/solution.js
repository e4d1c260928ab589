var findCriticalAndPseudoCriticalEdges = function (n, edges) {
    const byWeight = [...edges.keys()].sort((a, b) => edges[a][2] - edges[b][2]);

    function treeWeight(order) {
        const parent = Array.from({ length: n }, (_, i) => i);
        let total = 0;
        let taken = 0;
        for (const index of order) {
            const rootA = find(parent, edges[index][0]);
            const rootB = find(parent, edges[index][1]);
            if (rootA === rootB) continue;
            parent[rootA] = rootB;
            total += edges[index][2];
            taken++;
        }
        return taken === n - 1 ? total : Infinity;
    }

    function find(parent, node) {
        while (parent[node] !== node) {
            parent[node] = parent[parent[node]];
            node = parent[node];
        }
        return node;
    }

    const best = treeWeight(byWeight);
    const critical = [];
    const pseudo = [];
    for (let index = 0; index < edges.length; index++) {
        const others = [];
        for (const other of byWeight) {
            if (other !== index) others.push(other);
        }
        if (treeWeight(others) > best) {
            critical.push(index);
            continue;
        }
        others.unshift(index);
        if (treeWeight(others) === best) pseudo.push(index);
    }
    return [critical, pseudo];
};
