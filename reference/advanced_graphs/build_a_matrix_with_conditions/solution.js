var buildMatrix = function (k, rowConditions, colConditions) {
    function places(conditions) {
        const after = Array.from({ length: k + 1 }, () => []);
        const waiting = new Array(k + 1).fill(0);
        for (const [a, b] of conditions) {
            after[a].push(b);
            waiting[b]++;
        }
        const ready = new Queue();
        for (let number = 1; number <= k; number++) {
            if (waiting[number] === 0) ready.enqueue(number);
        }
        const place = new Map();
        for (let next = 0; !ready.isEmpty(); next++) {
            const number = ready.dequeue();
            place.set(number, next);
            for (const later of after[number]) {
                if (--waiting[later] === 0) ready.enqueue(later);
            }
        }
        return place;
    }

    const row = places(rowConditions);
    const col = places(colConditions);
    if (row.size < k || col.size < k) return [];
    const matrix = Array.from({ length: k }, () => new Array(k).fill(0));
    for (let number = 1; number <= k; number++) {
        matrix[row.get(number)][col.get(number)] = number;
    }
    return matrix;
};
