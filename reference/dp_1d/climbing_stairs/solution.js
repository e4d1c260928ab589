var climbStairs = function (n) {
    let below = 1;
    let here = 1; // the ways to reach steps 0 and 1
    for (let step = 1; step < n; step++) {
        [below, here] = [here, below + here];
    }
    return here;
};
