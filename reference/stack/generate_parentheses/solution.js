var generateParenthesis = function (n) {
    const found = [];

    function write(path, opened, closed) {
        if (closed === n) {
            found.push(path);
            return;
        }
        if (opened < n) write(path + '(', opened + 1, closed);
        // There must be one to close.
        if (closed < opened) write(path + ')', opened, closed + 1);
    }

    write('', 0, 0);
    return found;
};
