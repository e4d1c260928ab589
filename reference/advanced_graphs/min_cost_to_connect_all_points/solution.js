var minCostConnectPoints = function (points) {
    const n = points.length;
    const link = new Array(n).fill(Infinity); // each point's best offer from the tree
    const joined = new Array(n).fill(false);
    let total = 0;
    let latest = 0;
    for (let count = 1; count < n; count++) {
        joined[latest] = true;
        const x = points[latest][0];
        const y = points[latest][1];
        let nearest = -1;
        for (let i = 0; i < n; i++) {
            if (joined[i]) continue;
            link[i] = Math.min(
                link[i],
                Math.abs(points[i][0] - x) + Math.abs(points[i][1] - y),
            );
            if (nearest < 0 || link[i] < link[nearest]) nearest = i;
        }
        total += link[nearest];
        latest = nearest;
    }
    return total;
};
