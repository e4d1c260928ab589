var tribonacci = function (n) {
    if (n === 0) return 0;
    let oldest = 0;
    let middle = 1;
    let newest = 1;
    for (let i = 2; i < n; i++) {
        [oldest, middle, newest] = [middle, newest, oldest + middle + newest];
    }
    return newest;
};
