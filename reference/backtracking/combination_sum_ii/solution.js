var combinationSum2 = function (candidates, target) {
    const found = [];
    const path = [];

    function extend(start, left) {
        if (left === 0) {
            found.push([...path]);
            return;
        }
        for (let i = start; i < candidates.length && candidates[i] <= left; i++) {
            if (i > start && candidates[i] === candidates[i - 1]) continue;
            path.push(candidates[i]);
            extend(i + 1, left - candidates[i]);
            path.pop();
        }
    }

    candidates.sort((a, b) => a - b);
    extend(0, target);
    return found;
};
