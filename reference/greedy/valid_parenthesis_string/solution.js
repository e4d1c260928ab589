var checkValidString = function (s) {
    let fewest = 0;
    let most = 0;
    for (const symbol of s) {
        fewest += symbol === '(' ? 1 : -1;
        most += symbol === ')' ? -1 : 1;
        if (most < 0) return false;
        fewest = Math.max(fewest, 0); // drop the readings that closed too much
    }
    return fewest === 0;
};
