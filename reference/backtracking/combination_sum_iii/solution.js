var combinationSum3 = function (k, n) {
    const found = [];
    const path = [];

    function extend(start, left) {
        if (path.length === k) {
            if (left === 0) found.push([...path]);
            return; // a full group ends the branch, whatever its sum
        }
        for (let number = start; number <= Math.min(9, left); number++) {
            path.push(number);
            extend(number + 1, left - number);
            path.pop();
        }
    }

    extend(1, n);
    return found;
};
