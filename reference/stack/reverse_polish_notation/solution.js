var evalRPN = function (tokens) {
    const values = [];
    for (const token of tokens) {
        if (token.length > 1 || /\d/.test(token[0])) {
            values.push(Number(token));
            continue;
        }
        const right = values.pop();
        const left = values.pop();
        if (token === '+') values.push(left + right);
        else if (token === '-') values.push(left - right);
        else if (token === '*') values.push(left * right);
        else values.push(Math.trunc(left / right)); // toward zero
    }
    return values.at(-1);
};
