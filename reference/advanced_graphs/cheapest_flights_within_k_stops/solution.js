var findCheapestPrice = function (n, flights, src, dst, k) {
    const cost = new Array(n).fill(Infinity);
    cost[src] = 0;
    for (let stops = 0; stops <= k; stops++) {
        const before = [...cost]; // so that a round adds only one flight
        for (const [a, b, price] of flights) {
            if (before[a] !== Infinity) cost[b] = Math.min(cost[b], before[a] + price);
        }
    }
    return cost[dst] === Infinity ? -1 : cost[dst];
};
