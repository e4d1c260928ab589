var makesquare = function (matchsticks) {
    const sides = new Array(4).fill(0);

    function place(i) {
        if (i < 0) return true;
        for (let s = 0; s < 4; s++) {
            // An equal side has just been tried.
            if (s > 0 && sides[s] === sides[s - 1]) continue;
            if (sides[s] + matchsticks[i] > length) continue;
            sides[s] += matchsticks[i];
            if (place(i - 1)) return true;
            sides[s] -= matchsticks[i];
        }
        return false;
    }

    const total = matchsticks.reduce((a, b) => a + b, 0);
    if (total % 4 !== 0) return false;
    matchsticks.sort((a, b) => a - b);
    const length = Math.floor(total / 4);
    return place(matchsticks.length - 1); // the longest first
};
