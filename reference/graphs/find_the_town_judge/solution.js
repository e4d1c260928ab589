var findJudge = function (n, trust) {
    const given = new Array(n + 1).fill(0);
    const received = new Array(n + 1).fill(0);
    for (const [a, b] of trust) {
        given[a]++;
        received[b]++;
    }
    for (let person = 1; person <= n; person++) {
        if (given[person] === 0 && received[person] === n - 1) return person;
    }
    return -1;
};
