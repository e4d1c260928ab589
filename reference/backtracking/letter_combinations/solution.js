const KEYS = ['', '', 'abc', 'def', 'ghi', 'jkl', 'mno', 'pqrs', 'tuv', 'wxyz'];

var letterCombinations = function (digits) {
    const found = [];

    function spell(path) {
        if (path.length === digits.length) {
            found.push(path);
            return;
        }
        for (const letter of KEYS[digits[path.length]]) spell(path + letter);
    }

    spell('');
    return found;
};
