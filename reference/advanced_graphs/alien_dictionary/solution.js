var alienOrder = function (words) {
    const later = new Map();
    const waiting = new Map();
    for (const word of words) {
        for (const letter of word) {
            later.set(letter, []);
            waiting.set(letter, 0);
        }
    }
    for (let index = 1; index < words.length; index++) {
        const first = words[index - 1];
        const second = words[index];
        let i = 0;
        while (i < first.length && i < second.length && first[i] === second[i]) i++;
        if (i === first.length) continue;
        if (i === second.length) return ''; // a word stands before its own prefix
        later.get(first[i]).push(second[i]); // the letters after these say nothing
        waiting.set(second[i], (waiting.get(second[i]) ?? 0) + 1);
    }
    const order = [];
    for (const letter of waiting.keys()) {
        if (waiting.get(letter) === 0) order.push(letter);
    }
    for (let i = 0; i < order.length; i++) {
        // It grows as the loop runs.
        for (const other of later.get(order[i])) {
            waiting.set(other, (waiting.get(other) ?? 0) - 1);
            if (waiting.get(other) === 0) order.push(other);
        }
    }
    return order.length === later.size ? order.join('') : '';
};
