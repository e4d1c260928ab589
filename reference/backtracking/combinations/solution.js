var combine = function (n, k) {
    const found = [];
    const path = [];

    function extend(start) {
        if (path.length === k) {
            found.push([...path]);
            return;
        }
        const last = n - (k - path.length) + 1; // any later, and too few numbers remain
        for (let number = start; number <= last; number++) {
            path.push(number);
            extend(number + 1);
            path.pop();
        }
    }

    extend(1);
    return found;
};
