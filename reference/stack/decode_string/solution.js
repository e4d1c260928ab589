var decodeString = function (s) {
    const counts = [];
    const prefixes = [];
    let count = 0;
    let text = '';
    for (const char of s) {
        if (/\d/.test(char)) {
            count = count * 10 + Number(char);
        } else if (char === '[') {
            counts.push(count);
            prefixes.push(text);
            count = 0;
            text = '';
        } else if (char === ']') {
            text = prefixes.pop() + text.repeat(counts.pop());
        } else {
            text += char;
        }
    }
    return text;
};
