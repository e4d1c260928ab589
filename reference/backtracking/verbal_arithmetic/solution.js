var isSolvable = function (words, result) {
    const weight = new Map();
    const leading = new Set();
    const used = new Array(10).fill(false);

    function weigh(word, worth) {
        if (word.length > 1) leading.add(word[0]);
        for (const letter of [...word].reverse()) {
            weight.set(letter, (weight.get(letter) ?? 0) + worth);
            worth *= 10;
        }
    }

    for (const word of words) weigh(word, 1);
    weigh(result, -1);
    const letters = [...weight].sort((a, b) => Math.abs(b[1]) - Math.abs(a[1]));

    function assign(i, total, reach) {
        if (i === letters.length) return total === 0;
        if (Math.abs(total) > reach) return false; // the rest cannot bring it back to 0
        const [letter, worth] = letters[i];
        const rest = reach - 9 * Math.abs(worth);
        for (let digit = leading.has(letter) ? 1 : 0; digit <= 9; digit++) {
            if (used[digit]) continue;
            used[digit] = true;
            if (assign(i + 1, total + digit * worth, rest)) return true;
            used[digit] = false;
        }
        return false;
    }

    const reach = letters.reduce((sum, [, worth]) => sum + 9 * Math.abs(worth), 0);
    return assign(0, 0, reach);
};
