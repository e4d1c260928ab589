var removeInvalidParentheses = function (s) {
    const found = [];

    function surplus(text) {
        let opens = 0;
        let closes = 0;
        for (const char of text) {
            if (char === '(') opens++;
            else if (char === ')' && opens > 0) opens--;
            else if (char === ')') closes++;
        }
        return [opens, closes];
    }

    function remove(text, start, opens, closes) {
        if (opens === 0 && closes === 0) {
            if (surplus(text).every((count) => count === 0)) found.push(text);
            return;
        }
        for (let i = start; i < text.length; i++) {
            if (i > start && text[i] === text[i - 1]) continue;
            // The next character is now at i.
            const rest = text.slice(0, i) + text.slice(i + 1);
            if (text[i] === ')' && closes > 0) remove(rest, i, opens, closes - 1);
            if (text[i] === '(' && closes === 0) remove(rest, i, opens - 1, 0);
        }
    }

    remove(s, 0, ...surplus(s));
    return found;
};
