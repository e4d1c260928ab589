var accountsMerge = function (accounts) {
    const parent = Array.from({ length: accounts.length }, (_, i) => i);

    function find(node) {
        while (parent[node] !== node) {
            parent[node] = parent[parent[node]];
            node = parent[node];
        }
        return node;
    }

    const firstHolder = new Map();
    for (let i = 0; i < accounts.length; i++) {
        for (let place = 1; place < accounts[i].length; place++) {
            const email = accounts[i][place];
            if (!firstHolder.has(email)) firstHolder.set(email, i);
            const root = find(firstHolder.get(email));
            parent[find(i)] = root;
        }
    }
    const groups = new Map();
    for (const email of firstHolder.keys()) {
        const root = find(firstHolder.get(email)); // the root, not just the parent
        if (!groups.has(root)) groups.set(root, []);
        groups.get(root).push(email);
    }
    return [...groups].map(([root, emails]) => [accounts[root][0], ...emails.sort()]);
};
