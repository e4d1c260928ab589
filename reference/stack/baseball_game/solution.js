var calPoints = function (operations) {
    const scores = [];
    for (const operation of operations) {
        const n = scores.length;
        if (operation === '+') scores.push(scores[n - 1] + scores[n - 2]);
        else if (operation === 'D') scores.push(2 * scores[n - 1]);
        else if (operation === 'C') scores.pop();
        else scores.push(Number(operation));
    }
    return scores.reduce((a, b) => a + b, 0);
};
