var calculate = function (s) {
    const outer = [];
    let total = 0;
    let sign = 1;
    let number = 0;
    for (const symbol of s) {
        if (/\d/.test(symbol)) {
            number = number * 10 + Number(symbol);
        } else if (symbol === '+' || symbol === '-') {
            total += sign * number;
            sign = symbol === '+' ? 1 : -1;
            number = 0;
        } else if (symbol === '(') {
            outer.push([total, sign]);
            total = 0;
            sign = 1;
        } else if (symbol === ')') {
            number = total + sign * number; // the group now acts as one number
            [total, sign] = outer.pop();
        }
    }
    return total + sign * number;
};
