var canTraverseAllPairs = function (nums) {
    const parent = new Map();

    function find(prime) {
        if (!parent.has(prime)) parent.set(prime, prime);
        while (parent.get(prime) !== prime) {
            parent.set(prime, parent.get(parent.get(prime)));
            prime = parent.get(prime);
        }
        return prime;
    }

    for (let value of nums) {
        if (value === 1) return nums.length === 1;
        const primes = [];
        for (let factor = 2; factor * factor <= value; factor++) {
            if (value % factor === 0) primes.push(factor);
            while (value % factor === 0) value = Math.floor(value / factor);
        }
        if (value > 1) primes.push(value);
        const root = find(primes[0]);
        for (const prime of primes) parent.set(find(prime), root);
    }
    let groups = 0;
    for (const prime of parent.keys()) {
        if (parent.get(prime) === prime) groups++;
    }
    return groups === 1;
};
