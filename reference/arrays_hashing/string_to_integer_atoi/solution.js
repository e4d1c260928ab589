var myAtoi = function (s) {
    let i = 0;
    while (i < s.length && s[i] === ' ') i++;
    let sign = 1;
    if (i < s.length && (s[i] === '+' || s[i] === '-')) {
        sign = s[i] === '-' ? -1 : 1;
        i++;
    }
    let number = 0;
    while (i < s.length && /\d/.test(s[i])) {
        number = Math.min(number * 10 + Number(s[i]), 2 ** 31); // more makes no difference
        i++;
    }
    return Math.min(sign * number, 2 ** 31 - 1);
};
