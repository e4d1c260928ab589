var combinationSum = function (candidates, target) {
    const found = [];
    const path = [];

    function extend(start, left) {
        if (left === 0) found.push([...path]);
        if (left <= 0) return;
        for (let i = start; i < candidates.length; i++) {
            path.push(candidates[i]);
            extend(i, left - candidates[i]); // stay on i: it may be used again
            path.pop();
        }
    }

    extend(0, target);
    return found;
};
