var encode = function (strs) {
    return strs.map((word) => `${word.length}#${word}`).join('');
};

var decode = function (s) {
    const strs = [];
    let i = 0;
    while (i < s.length) {
        const mark = s.indexOf('#', i); // only digits lie between i and this mark
        const length = Number(s.slice(i, mark));
        const start = mark + 1;
        strs.push(s.slice(start, start + length));
        i = start + length;
    }
    return strs;
};
