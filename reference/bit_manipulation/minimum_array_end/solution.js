var minEnd = function (n, x) {
    let answer = BigInt(x); // bitwise operators cut a plain number to 32 bits
    let rest = BigInt(n - 1);
    for (let bit = 0n; rest > 0n; bit++) {
        if (((answer >> bit) & 1n) === 0n) {
            answer |= (rest & 1n) << bit;
            rest >>= 1n;
        }
    }
    return Number(answer);
};
