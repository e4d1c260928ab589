var lastStoneWeightII = function (stones) {
    const whole = stones.reduce((a, b) => a + b, 0);
    const half = Math.floor(whole / 2);
    const reachable = new Array(half + 1).fill(false);
    reachable[0] = true;
    for (const stone of stones) {
        for (let total = half; total >= stone; total--) {
            // Downwards: use the stone once.
            if (reachable[total - stone]) reachable[total] = true;
        }
    }
    let lighter = half;
    while (!reachable[lighter]) lighter--;
    return whole - 2 * lighter;
};
