var stoneGameIII = function (stoneValue) {
    const n = stoneValue.length;
    const lead = new Array(n + 1).fill(0); // how far ahead the mover at i can finish
    for (let i = n - 1; i >= 0; i--) {
        let taken = 0;
        lead[i] = -Infinity;
        for (let j = i; j < Math.min(i + 3, n); j++) {
            taken += stoneValue[j];
            lead[i] = Math.max(lead[i], taken - lead[j + 1]);
        }
    }
    if (lead[0] === 0) return 'Tie';
    return lead[0] > 0 ? 'Alice' : 'Bob';
};
