var isValid = function (s) {
    const opener = new Map([
        [')', '('],
        [']', '['],
        ['}', '{'],
    ]);
    const opened = [];
    for (const bracket of s) {
        if (!opener.has(bracket)) {
            opened.push(bracket);
        } else {
            if (opened.length === 0 || opened.at(-1) !== opener.get(bracket)) return false;
            opened.pop();
        }
    }
    return opened.length === 0; // anything left was never closed
};
